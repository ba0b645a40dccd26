inline float after(Check& check, int ticks, const char* name) {
    check.open(1);
    if (ticks > 0) check.wait(ticks);
    return check.number(name);
}

#include "check.h"
#include "checks/after.h"

CHECK(falls) { check.expect(after(check, 10, "y") > after(check, 0, "y"), "It does not fall."); }

CHECK(scoresSix) { check.expect(after(check, 1, "points") == 6, "A tick does not score 6."); }

CHECK(wraps) {
    check.expect(after(check, 10, "x") > 100, "It jumps back too soon.");
    check.expect(after(check, 400, "x") <= 640, "It leaves the screen.");
}

CHECK(counts) { check.expect(after(check, 3, "ticks") == 3, "It does not count the ticks."); }

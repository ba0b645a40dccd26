#include "check.h"

void expectToReach(Check& check, Key key, int wanted) {
    check.open(7);
    check.hold(key);
    check.wait(10);
    float x = check.number("x");
    check.expect(x == wanted, say("It reached {}, not {}.", "Llegó a {}, no a {}.", x, wanted));
}

CHECK(goesRight) { expectToReach(check, RIGHT, 10); }
CHECK(goesLeft) { expectToReach(check, LEFT, -10); }
CHECK(spaceLeaps) { expectToReach(check, SPACE, 50); }

// An original that a later release has replaced.
const float GRAVITY = 2200;
const float JUMP_FORCE = 700;

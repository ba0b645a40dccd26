// An original that a later release has replaced.
const float GRAVITY = 900;
const float JUMP_FORCE = 700;

// Arithmetic and luck. Angles are degrees. Results are the same on every computer.
#pragma once

constexpr float DT = 1.0F / 60; // the seconds that one tick lasts

constexpr auto min(auto a, auto b) { return b < a ? b : a; }
constexpr auto max(auto a, auto b) { return a < b ? b : a; }
constexpr auto clamp(auto value, auto low, auto high) { return ::min(::max(value, low), high); }
constexpr auto absolute(auto value) { return value < 0 ? -value : value; }
constexpr int sign(double value) { return value < 0 ? -1 : (value > 0 ? 1 : 0); }

int roundDown(double value);                         // 2.7 gives 2, and -0.2 gives -1
float wrap(float value, float size);                 // into 0..size, like a clock
float mix(float from, float to, float amount);       // amount 0 gives from, 1 gives to
float approach(float value, float goal, float step); // a step closer, never past the goal
float squareRoot(float value);                       // 0 for a negative value
float sine(float degrees);
float cosine(float degrees);
float turnBetween(float from, float to); // the short way round, -180..180

// Luck follows the run's seed. Ask for one number a statement: compilers disagree on the order
// of a call's arguments. What `draw` asks for does not disturb `update`.
float randomBetween(float low, float high);
int randomInt(int low, int high); // both ends included
bool chance(float probability);   // chance(0.3) is true 3 times in 10
float noise(int number);          // 0..1, always the same for the same number: for scenery

// The API's arithmetic. It uses only operations that IEEE 754 defines to the last bit, where
// libm's trigonometry varies with the processor and would make recordings drift.

#include "palanca/geometry.h"
#include "palanca/numbers.h"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace {

constexpr double radiansInADegree = std::numbers::pi / 180;

/// std::remainder's answer to the last bit, without its cost for the usual angles.
double withinHalfATurn(double degrees) {
    const double size = std::abs(degrees);
    if (size <= 180) return degrees;
    return size < 540 ? std::copysign(1, degrees) * (size - 360) : std::remainder(degrees, 360);
}

double sineOfDegrees(double degrees) {
    double angle = withinHalfATurn(degrees);
    if (angle > 90) angle = 180 - angle;
    if (angle < -90) angle = -180 - angle;
    const double x = angle * radiansInADegree;
    // Taylor's series, innermost term first. Its divisions are the compiler's: they are slow.
    static constexpr std::array factors{1.0 / (14 * 15), 1.0 / (12 * 13), 1.0 / (10 * 11),
                                        1.0 / (8 * 9),   1.0 / (6 * 7),   1.0 / (4 * 5),
                                        1.0 / (2 * 3)};
    double series = 1;
    for (const double factor : factors) series = 1 - series * (x * x * factor);
    return x * series;
}

/// For a slope from 0 to 1.
double degreesOfSlope(double slope) {
    const double x = slope / (1 + std::sqrt(1 + slope * slope)); // half the angle converges sooner
    static constexpr std::array terms{1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                      1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    double series = 0;
    for (const double term : terms) series = term - series * (x * x);
    return 2 * x * series / radiansInADegree;
}

} // namespace

int roundDown(double value) {
    constexpr double largest = std::numeric_limits<int>::max();
    if (std::abs(value) < largest) [[likely]] { // a map's every cell comes through here
        const int whole = int(value);
        return whole - (value < whole);
    }
    return std::isnan(value) ? 0 : int(clamp(std::floor(value), -largest, largest));
}

float wrap(float value, float size) {
    if (!(size > 0)) return 0;
    float rest = std::fmod(value, size);
    if (rest < 0) rest += size;
    return rest < size ? rest : 0;
}

float mix(float from, float to, float amount) { return from + (to - from) * amount; }

float approach(float value, float goal, float step) {
    return value < goal ? min(value + step, goal) : max(value - step, goal);
}

float squareRoot(float value) { return value > 0 ? std::sqrt(value) : 0; }
float sine(float degrees) { return float(sineOfDegrees(degrees)); }
float cosine(float degrees) { return float(sineOfDegrees(90.0 - degrees)); }
float turnBetween(float from, float to) { return float(withinHalfATurn(to - from)); }

float Vec::length() const { return float(std::sqrt(double(x) * x + double(y) * y)); }

float Vec::angle() const {
    const double across = std::abs(x);
    const double down = std::abs(y);
    if (across == 0 && down == 0) return 0;
    double degrees =
        down <= across ? degreesOfSlope(down / across) : 90 - degreesOfSlope(across / down);
    if (x < 0) degrees = 180 - degrees;
    return float(y < 0 ? -degrees : degrees);
}

Vec Vec::unit() const {
    const float size = length();
    return size > 0 ? *this / size : Vec{};
}

Vec direction(float degrees) { return {cosine(degrees), sine(degrees)}; }
float distance(Vec from, Vec to) { return (to - from).length(); }

Box Box::grown(float margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
}

bool Box::contains(Vec point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
}

bool Box::overlaps(Box other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
}

Box boxAround(Vec center, float width, float height) {
    return {center.x - width / 2, center.y - height / 2, width, height};
}

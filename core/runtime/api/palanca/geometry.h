// Points and boxes, in pixels. y grows downwards; 0° points right and 90° down.
#pragma once

struct Vec {
    float x = 0;
    float y = 0;

    float length() const;
    float angle() const; // -180..180
    Vec unit() const;    // the same direction with length 1, or {0, 0}

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator-() const { return {-x, -y}; }
    constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    constexpr Vec& operator-=(Vec other) { return *this = *this - other; }
    constexpr Vec& operator*=(float factor) { return *this = *this * factor; }
    constexpr bool operator==(const Vec&) const = default;
    friend constexpr Vec operator*(float factor, Vec vec) { return vec * factor; }
};

Vec direction(float degrees); // an arrow of length 1
float distance(Vec from, Vec to);

struct Box {
    float x = 0; // the left edge
    float y = 0; // the top edge
    float width = 0;
    float height = 0;

    constexpr float left() const { return x; }
    constexpr float right() const { return x + width; }
    constexpr float top() const { return y; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec center() const { return {x + width / 2, y + height / 2}; }

    constexpr Box moved(Vec by) const { return {x + by.x, y + by.y, width, height}; }
    Box grown(float margin) const; // on every side; a negative margin shrinks it
    bool contains(Vec point) const;
    bool overlaps(Box other) const; // boxes that only share an edge do not
};

Box boxAround(Vec center, float width, float height);

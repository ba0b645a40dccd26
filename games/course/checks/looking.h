// Finds the pieces of the game in its picture, whatever their colours and whatever else is there.
#pragma once

#include "check.h"

using Shape = Check::Shape;
using Kind = Shape::Kind;
using ShapeList = List<Shape, 320>;

inline bool about(float value, float wanted, float slack = 0.05F) {
    return absolute(value - wanted) <= slack;
}

inline int whole(float value) {
    return roundDown(value + 0.5);
}

inline ShapeList shapesWhere(Check& check, auto wanted) {
    ShapeList found;
    for (const Shape& shape : check.shapes())
        if (wanted(shape) && !found.full()) found.add(shape);
    return found;
}

inline ShapeList drawnByLine(Check& check, int line) {
    return shapesWhere(check,
                       [line](const Shape& shape) { return shape.line == line; });
}

// Those that one line of the code drew, for the line that drew the most.
inline ShapeList largestFamily(const ShapeList& shapes) {
    ShapeList largest;
    for (const Shape& one : shapes) {
        if (!largest.empty() && largest[0].line == one.line) continue;
        ShapeList family;
        for (const Shape& other : shapes)
            if (other.line == one.line) family.add(other);
        if (family.size() > largest.size()) largest = family;
    }
    return largest;
}

// Shapes that lie on top of each other count once.
inline int placesOf(const auto& shapes) {
    int places = 0;
    for (int i = 0; i < shapes.size(); i++) {
        bool isNew = true;
        for (int j = 0; j < i; j++)
            if (distance(shapes[i].box.center(), shapes[j].box.center()) < 0.1F)
                isNew = false;
        if (isNew) places++;
    }
    return places;
}

// It may be off the screen.
inline Shape ballShape(Check& check) {
    const float width = 2 * check.constant("RADIUS");
    const Shape* found = nullptr;
    for (const Shape& shape : check.shapes())
        if (shape.kind == Kind::Oval && about(shape.box.width, width) &&
            (!found || shape.color.alpha >= found->color.alpha))
            found = &shape;
    if (!found)
        check.fail(
            say("I cannot find the ball. It should be a circle whose radius is "
                "RADIUS.",
                "No encuentro la pelota. Debería ser un círculo de radio RADIUS."));
    return *found;
}

inline Vec ball(Check& check) {
    return ballShape(check).box.center();
}

inline Box paddle(Check& check) {
    const float width = check.constant("PADDLE_WIDTH");
    for (const Shape& shape : check.shapes())
        if (shape.kind == Kind::Box && about(shape.box.width, width) &&
            (shape.visible || !Box{0, 0, 640, 360}.contains(shape.box.center())))
            return shape.box;
    check.fail(
        say("With PADDLE_WIDTH at {}, no box in view is that wide. The paddle "
            "should be.",
            "Con PADDLE_WIDTH en {}, no se ve ninguna caja de ese ancho. La paleta "
            "debería tenerlo.",
            width));
}

inline ShapeList bricks(Check& check) {
    return shapesWhere(check,
                       [width = check.constant("BRICK_WIDTH")](const Shape& shape) {
                           return shape.visible && shape.kind == Kind::Box &&
                                  about(shape.box.width, width);
                       });
}

inline int hearts(Check& check) {
    return placesOf(check.shapes(Kind::Polygon));
}

// The first whole number in a text, or -1.
inline int numberIn(const Shape& text) {
    int number = -1;
    for (const char* letter = text.text; *letter && number < 100'000'000; letter++) {
        if (*letter >= '0' && *letter <= '9')
            number = 10 * max(number, 0) + (*letter - '0');
        else if (number >= 0)
            break;
    }
    return number;
}

using Texts = List<Shape, 16>;

inline Texts texts(Check& check) {
    Texts found;
    for (const Shape& text : check.shapes(Kind::Text))
        if (!found.full()) found.add(text);
    return found;
}

// The score is whichever number has grown the most, wherever it is written.
inline int pointsSince(Check& check, const Texts& before) {
    int most = 0;
    for (const Shape& text : check.shapes(Kind::Text))
        for (const Shape& old : before)
            if (old.line == text.line)
                most = max(most, numberIn(text) - numberIn(old));
    return most;
}

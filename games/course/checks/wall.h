// How the wall is laid, and kept in a list.
#pragma once

#include "hitting.h"

inline ShapeList wall(Check& check) {
    const ShapeList all = bricks(check);
    check.expect(!all.empty(),
                 say("No brick can be seen. There should be boxes as wide as "
                     "BRICK_WIDTH.",
                     "No se ve ningún ladrillo. Debería haber cajas con el ancho de "
                     "BRICK_WIDTH."));
    return all;
}

inline void expectFullRow(Check& check, float width) {
    ShapeList row = wall(check);
    row.removeIf(
        [y = row[0].box.y](const Shape& brick) { return !about(brick.box.y, y); });
    row.sortBy([](const Shape& brick) { return brick.box.x; });
    float end = 0;
    for (const Shape& brick : row) {
        check.expect(about(brick.box.x - end, 6, 6.1F),
                     say("With BRICK_WIDTH at {}, a brick starts at x = {}. It "
                         "should start just "
                         "after {}.",
                         "Con BRICK_WIDTH en {}, un ladrillo empieza en x = "
                         "{}. Debería empezar "
                         "justo después de {}.",
                         width, whole(brick.box.x), whole(end)));
        end = brick.box.right();
    }
    check.expect(
        end <= 640,
        say("With BRICK_WIDTH at {}, the last brick ends at x = {}. It should "
            "fit before 640.",
            "Con BRICK_WIDTH en {}, el último ladrillo termina en x = {}. "
            "Debería caber antes de 640.",
            width, whole(end)));
    check.expect(end + width + 12 > 640,
                 say("With BRICK_WIDTH at {}, the row ends at x = {}. Another "
                     "brick would fit.",
                     "Con BRICK_WIDTH en {}, la fila termina en x = {}. Cabría "
                     "otro ladrillo.",
                     width, whole(end)));
}

CHECK(rowFillsTheScreen) {
    prepare(check);
    constexpr float widths[] = {59.75, 110.25, 33.25};
    for (const float width : widths) {
        restartWith(check, "BRICK_WIDTH", width);
        expectFullRow(check, width);
    }
}

CHECK(wallHasItsRows) {
    prepare(check);
    constexpr int counts[] = {2, 5};
    for (const int wanted : counts) {
        restartWith(check, "ROWS", wanted);
        ShapeList all = wall(check);
        all.sortBy([](const Shape& brick) { return brick.box.y; });
        int rows = 0;
        float bottom = -1000;
        for (const Shape& brick : all) {
            if (brick.box.y < bottom) continue;
            rows++;
            bottom = brick.box.bottom();
        }
        check.expect(rows == wanted,
                     say("With ROWS at {}, rows that do not cover each other: "
                         "{}. There should be "
                         "{}.",
                         "Con ROWS en {}, filas que no se tapan entre sí: {}. "
                         "Deberían ser {}.",
                         wanted, rows, wanted));
    }
}

CHECK(bricksHaveAShine) {
    begin(check);
    for (const Shape& brick : wall(check)) {
        bool shines = false;
        for (const Shape& other : check.shapes(Kind::Box))
            if (other.box.width < brick.box.width &&
                brick.box.contains(other.box.center()))
                shines = true;
        check.expect(
            shines,
            say("The brick at x = {}, y = {} is plain. It should have a shine.",
                "El ladrillo de x = {}, y = {} es liso. Debería tener un "
                "reflejo.",
                whole(brick.box.x), whole(brick.box.y)));
    }
}

CHECK(topRowHasArmour) {
    begin(check);
    for (const Shape& brick : wall(check)) {
        const bool isTop = brick.box.y < 60;
        check.expect(
            hasArmour(check, brick) == isTop,
            isTop ? say("A brick of the top row has no armour. It should have a "
                        "frame.",
                        "Un ladrillo de la fila de arriba no está blindado. "
                        "Debería tener "
                        "un marco.")
                  : say("A brick at y = {} has armour. Only the top row should.",
                        "Un ladrillo en y = {} está blindado. Solo debería "
                        "estarlo la "
                        "fila de arriba.",
                        whole(brick.box.y)));
    }
}

CHECK(listHoldsTheWall) {
    prepare(check);
    restartWith(check, "ROWS", 1);
    int inARow = 0;
    for (const Shape& text : texts(check)) inARow = max(inARow, numberIn(text));
    check.expect(inARow >= 4,
                 say("The list's size is {}. It should hold a row of bricks.",
                     "El tamaño de la lista es {}. Debería guardar una fila de "
                     "ladrillos.",
                     inARow));
    restartWith(check, "ROWS", 3);
    check.wait(3);
    check.expect(check.showsNumber(3 * inARow),
                 say("One row gives a size of {}, so three should give {}, and "
                     "stay there. They do "
                     "not.",
                     "Una fila da un tamaño de {}, así que tres deberían dar "
                     "{} y quedarse ahí. No "
                     "es así.",
                     inARow, 3 * inARow));
}

CHECK(listIsDrawn) {
    begin(check);
    const int drawn = placesOf(wall(check));
    check.expect(check.showsNumber(drawn),
                 say("Bricks in view: {}. There should be as many as the "
                     "number at the top.",
                     "Ladrillos a la vista: {}. Debería haber tantos como dice "
                     "el número de arriba.",
                     drawn));
}

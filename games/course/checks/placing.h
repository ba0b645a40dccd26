// Drawing and variables: where things stand.
#pragma once

#include "playing.h"

inline void expectBallAt(Check& check, Vec wanted) {
    begin(check);
    const Vec at = ball(check);
    check.expect(
        distance(at, wanted) <= 3,
        say("The ball is at x = {}, y = {}: {} pixels from where it should be.",
            "La pelota está en x = {}, y = {}: a {} píxeles de donde debería "
            "estar.",
            at.x, at.y, whole(distance(at, wanted))));
    check.expect(ballShape(check).visible,
                 say("The ball is there, but it cannot be seen. It should "
                     "be in front of the sky, in another colour.",
                     "La pelota está ahí, pero no se ve. Debería estar "
                     "delante del cielo, y ser de otro color."));
}

CHECK(ballIsInTheMiddle) {
    expectBallAt(check, {320, 180});
}

CHECK(skyIsBehindTheBall) {
    begin(check);
    const Shape::Color sky = check.background();
    check.expect(sky.red + sky.green + sky.blue > 0,
                 say("The sky is still black. It should have a colour.",
                     "El cielo sigue negro. Debería tener color."));
    check.expect(ballShape(check).visible,
                 say("The ball cannot be seen. It should be drawn after the "
                     "sky, in another colour.",
                     "La pelota no se ve. Debería dibujarse después del cielo, "
                     "y de otro color."));
}

CHECK(paddleIsCentred) {
    begin(check);
    Box lowest;
    for (const Shape& shape : check.shapes(Kind::Box))
        if (shape.box.width > shape.box.height && shape.box.y >= lowest.y)
            lowest = shape.box;
    check.expect(lowest.width > 0,
                 say("No flat box can be seen. There should be a paddle.",
                     "No se ve ninguna caja plana. Debería haber una paleta."));
    check.expect(about(lowest.y, 330, 2),
                 say("The paddle's top is at y = {}. It should be at 330.",
                     "El borde de arriba de la paleta está en y = {}. Debería "
                     "estar en 330.",
                     lowest.y));
    check.expect(about(lowest.center().x, 320, 3),
                 say("The paddle's middle is at x = {}. It should be at 320.",
                     "El centro de la paleta está en x = {}. Debería estar en 320.",
                     lowest.center().x));
}

CHECK(sunHasThreeRings) {
    begin(check);
    const ShapeList rings = shapesWhere(check, [](const Shape& one) {
        return one.kind == Kind::Oval && one.box.width > 140;
    });
    check.expect(rings.size() >= 3,
                 say("There are {} big circles. There should be three.",
                     "Hay {} círculos grandes. Debería haber tres.", rings.size()));
    for (int i = 1; i < rings.size(); i++) {
        const Box earlier = rings[i - 1].box;
        const Box later = rings[i].box;
        check.expect(later.width < earlier.width ||
                         distance(later.center(), earlier.center()) > 40,
                     say("The circle of radius {} covers the one of radius {}. "
                         "Both should show.",
                         "El círculo de radio {} tapa al de radio {}. Deberían "
                         "verse los dos.",
                         later.width / 2, earlier.width / 2));
    }
}

constexpr float paddleWidths[] = {60.5, 150.5};

CHECK(paddleFollowsItsSlider) {
    prepare(check);
    for (const float width : paddleWidths) {
        restartWith(check, "PADDLE_WIDTH", width);
        check.expect(paddle(check).y > 300,
                     say("The paddle is at y = {}. It should stay at 330.",
                         "La paleta está en y = {}. Debería seguir en 330.",
                         paddle(check).y));
    }
}

CHECK(ballIsAboveThePaddle) {
    expectBallAt(check, {320, 300});
}

CHECK(ballFollowsItsVariables) {
    begin(check);
    const Vec at = ball(check);
    check.expect(distance(at, {200, 250}) <= 3,
                 say("With ballX at 200 and ballY at 250, the ball is at x = {}, "
                     "y = {}. Its line should use both names.",
                     "Con ballX en 200 y ballY en 250, la pelota está en x = {}, "
                     "y = {}. Su línea debería usar los dos nombres.",
                     at.x, at.y));
}

CHECK(paddleFollowsItsVariable) {
    begin(check);
    const float middle = paddle(check).center().x;
    check.expect(about(middle, 200, 1),
                 say("With paddleX at 200, the paddle's middle is at x = {}. Its "
                     "line should use that name.",
                     "Con paddleX en 200, el centro de la paleta está en x = {}. Su "
                     "línea debería usar ese nombre.",
                     middle));
}

CHECK(paddleGrowsBothWays) {
    prepare(check);
    for (const float width : paddleWidths) {
        restartWith(check, "PADDLE_WIDTH", width);
        const float middle = paddle(check).center().x;
        check.expect(about(middle, 320, 1),
                     say("With PADDLE_WIDTH at {}, the paddle's middle is at x "
                         "= {}. It should be "
                         "at 320.",
                         "Con PADDLE_WIDTH en {}, el centro de la paleta está "
                         "en x = {}. Debería "
                         "estar en 320.",
                         width, middle));
    }
}

CHECK(paddleHasAMark) {
    begin(check);
    const Box bat = paddle(check);
    const ShapeList marks = shapesWhere(check, [bat](const Shape& one) {
        return one.visible && one.box.width < bat.width &&
               distance(one.box.center(), bat.center()) < 8;
    });
    check.expect(!marks.empty(),
                 say("Nothing shows on the paddle's middle. There should be a mark.",
                     "No se ve nada en el centro de la paleta. Debería haber una "
                     "marca."));
}

inline void expectScoreAndLives(Check& check, int score, int lives) {
    begin(check);
    bool hasScore = false;
    bool hasLives = false;
    for (const Shape& text : check.shapes(Kind::Text)) {
        const Vec at = text.box.center();
        if (at.y < 120 && at.x < 320 && numberIn(text) == score) hasScore = true;
        if (at.y < 120 && at.x > 320 && numberIn(text) == lives) hasLives = true;
    }
    check.expect(hasScore,
                 say("With score at {}, no {} shows at the top left.",
                     "Con score en {}, no se ve ningún {} arriba a la izquierda.",
                     score, score));
    check.expect(hasLives,
                 say("With lives at {}, no {} shows at the top right.",
                     "Con lives en {}, no se ve ningún {} arriba a la derecha.",
                     lives, lives));
}

CHECK(showsScoreAndLives) {
    expectScoreAndLives(check, 0, 3);
}

CHECK(textsFollowTheirVariables) {
    expectScoreAndLives(check, 120, 7);
}

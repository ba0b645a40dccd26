// The title, the endings, and the last touches.
#pragma once

#include "playing.h"

// The big words in the middle of the screen. Its `text` is empty if there are none.
inline Shape banner(Check& check) {
    for (const Shape& text : check.shapes(Kind::Text))
        if (text.size >= 28 && about(text.box.center().y, 190, 110)) return text;
    return {};
}

inline bool hasBanner(Check& check) {
    return banner(check).text[0] != '\0';
}

inline bool saysTheSame(const Shape& one, const Shape& other) {
    return __builtin_strcmp(one.text, other.text) == 0;
}

inline void openTitle(Check& check) {
    prepare(check);
    check.open();
    check.wait(second / 2);
}

inline void pressEnter(Check& check) {
    check.tap(ENTER);
    check.wait(5);
}

CHECK(titleShowsUntilEnter) {
    openTitle(check);
    check.expect(hasBanner(check),
                 say("No banner shows at the start. There should be a title.",
                     "No se ve ningún cartel al empezar. Debería haber un "
                     "título."));
    pressEnter(check);
    check.expect(!hasBanner(check),
                 say("The title is still there after Enter. It should go.",
                     "El título sigue ahí después de Enter. Debería irse."));
}

CHECK(gameWaitsBehindTheTitle) {
    openTitle(check);
    const Vec from = ball(check);
    check.tap(SPACE);
    check.wait(15);
    check.expect(distance(ball(check), from) < 1,
                 say("The ball flew off behind the title. It should wait for Enter.",
                     "La pelota salió volando detrás del título. Debería esperar a "
                     "Enter."));
    pressEnter(check);
    check.expect(slide(check, RIGHT, 15) > 25,
                 say("After Enter, the paddle does not move. The game should "
                     "have begun.",
                     "Después de Enter, la paleta no se mueve. El juego "
                     "debería haber empezado."));
}

inline Shape lose(Check& check) {
    begin(check);
    for (int misses = 0; misses < 3; misses++) {
        check.expect(!hasBanner(check),
                     say("A banner shows while lives are left: {}. The game "
                         "should go on.",
                         "Se ve un cartel cuando aún quedan vidas: {}. El "
                         "juego debería seguir.",
                         3 - misses));
        miss(check);
    }
    check.expect(
        hasBanner(check),
        say("After the third miss there is no banner. The game should be over.",
            "Después del tercer fallo no hay ningún cartel. El juego debería "
            "terminar."));
    return banner(check);
}

CHECK(thirdMissEndsTheGame) {
    openTitle(check);
    const Shape title = banner(check);
    check.expect(!saysTheSame(lose(check), title),
                 say("Losing shows the title's words. It should have its own.",
                     "Al perder se ven las palabras del título. Debería tener "
                     "las suyas."));
    const Vec from = ball(check);
    check.tap(SPACE);
    check.wait(15);
    check.expect(distance(ball(check), from) < 1,
                 say("With no lives left, space still serves. The game should "
                     "have stopped.",
                     "Sin vidas, espacio sigue sacando. El juego debería "
                     "haberse detenido."));
}

CHECK(lastBrickWins) {
    prepare(check);
    check.pin("ROWS", 1);
    restartWith(check, "BRICK_WIDTH", 149.75);
    int left = bricks(check).size();
    for (int tick = 0; tick < longGame && left > 0 && !hasBanner(check); tick++) {
        playOn(check);
        if (bricks(check).size() > left) break;
        left = bricks(check).size();
    }
    check.expect(left == 0 || (left == 1 && bricks(check).size() > 1),
                 say("The game stopped with bricks left: {}. It should go on "
                     "to the last one.",
                     "El juego se detuvo con ladrillos en pie: {}. Debería "
                     "seguir hasta el último.",
                     left));
    check.wait(5);
    check.expect(
        hasBanner(check),
        say("The last brick broke, and no banner came. The game should be won.",
            "Se rompió el último ladrillo y no salió ningún cartel. La partida "
            "debería "
            "estar ganada."));
    const Shape won = banner(check);
    check.expect(
        !saysTheSame(lose(check), won),
        say("Winning shows the same words as losing. It should have its own.",
            "Al ganar se ven las mismas palabras que al perder. Debería tener "
            "las suyas."));
}

// A check's time stops when the game asks to start afresh.
inline bool hasAskedToPlayAgain(Check& check) {
    const int tick = check.tick();
    check.wait();
    return check.tick() == tick;
}

CHECK(enterPlaysAgain) {
    begin(check);
    pressEnter(check);
    check.expect(!hasAskedToPlayAgain(check),
                 say("The game started afresh before it was over. It should go on.",
                     "El juego empezó de nuevo antes de terminar. Debería seguir."));
    lose(check);
    check.expect(!hasAskedToPlayAgain(check),
                 say("The game started afresh by itself. It should wait for Enter.",
                     "El juego empezó de nuevo él solo. Debería esperar a Enter."));
    pressEnter(check);
    check.expect(hasAskedToPlayAgain(check),
                 say("Enter does nothing after the end. It should start a new game.",
                     "Enter no hace nada después del final. Debería empezar otra "
                     "partida."));
}

CHECK(clockCountsThePlay) {
    openTitle(check);
    check.wait(4 * second);
    pressEnter(check);
    check.wait(10);
    for (int seconds = 1; seconds <= 3; seconds++) {
        check.wait(second);
        bool isShown = false;
        for (const Shape& text : texts(check))
            if (numberIn(text) == seconds) isShown = true;
        check.expect(
            isShown,
            say("Seconds of play so far: {}. No text shows that number, and "
                "the "
                "clock should.",
                "Segundos de juego hasta ahora: {}. Ningún texto muestra ese "
                "número, y el reloj debería.",
                seconds));
    }
}

CHECK(titleIsSigned) {
    openTitle(check);
    const Texts onTitle = texts(check);
    pressEnter(check);
    int gone = 0;
    for (const Shape& text : onTitle) {
        bool stays = false;
        for (const Shape& other : texts(check))
            if (other.line == text.line) stays = true;
        if (!stays) gone++;
    }
    check.expect(gone >= 3, say("Texts that show only on the title: {}. There "
                                "should be the banner's two, and "
                                "yours.",
                                "Textos que solo se ven en el título: {}. "
                                "Deberían estar los dos del cartel y "
                                "el tuyo.",
                                gone));
}

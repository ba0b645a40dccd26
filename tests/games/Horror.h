// What the tests of the horror game share.
#pragma once

#include "support/GameRun.h"

#include <QLineF>
#include <QRegularExpression>

namespace palanca::test::horror {

inline const QRegularExpression mapPattern(R"(const Grid MAP = \{[^}]*\};)");

/// The game in another building. What the rows leave out is wall.
inline std::string withMap(const QStringList& rows) {
    return QString::fromStdString(stockSource("horror"))
        .replace(mapPattern, "const Grid MAP = {\"" + rows.join("\", \"") + "\"};")
        .toStdString();
}

/// A room as big as the screen, with the player at (170, 170) and `east` just to the right.
inline QStringList hall(const QString& east = {}) {
    QStringList rows(18, QString(32, '.'));
    rows[8].replace(8, 1 + east.size(), "P" + east);
    return rows;
}

inline GameRun playing(const QStringList& rows, const Assignments& values = {}) {
    GameRun run(withMap(rows), values);
    run.start();
    return run;
}

inline QPointF polar(double length, double degrees) {
    return QLineF::fromPolar(length, -degrees).p2();
}

inline QPointF middle(Rect box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

inline QPointF where(const GameRun& run, const char* name) { return middle(run.box(name)); }

/// The player is always in the middle of the screen.
inline QPointF onScreen(const GameRun& run, QPointF spot) {
    return spot - where(run, "player") + QPointF(320, 180);
}

inline double apart(QPointF a, QPointF b) { return QLineF(a, b).length(); }

inline bool near(double value, double goal, double margin) {
    return std::abs(value - goal) <= margin;
}

inline void hold(GameRun& run, std::initializer_list<GameKey> keys, Tick ticks) {
    for (GameKey key : keys) run.press(key);
    run.advance(ticks);
    for (GameKey key : keys) run.release(key);
}

inline void shoot(GameRun& run, Tick wait = 1) {
    run.tap(GameKey::Space);
    run.advance(wait);
}

} // namespace palanca::test::horror

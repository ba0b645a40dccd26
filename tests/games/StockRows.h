#pragma once

#include "content/game/GameFolder.h"

#include <QTest>

namespace palanca::test {

/// For a _data function: a row for each stock game, with its `id`.
inline void addStockRows() {
    QTest::addColumn<QString>("id");
    for (const GameFolder& game : GameFolder::stock())
        QTest::newRow(qPrintable(game.id)) << game.id;
}

} // namespace palanca::test

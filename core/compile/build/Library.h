#pragma once

#include <QByteArray>

namespace palanca {

/// A built game, bot or checks.cpp. It is kept in memory and handed to each player whole, so that
/// nothing which then happens to the disk can stop it.
struct Library {
    QByteArray bytes{};
    bool isShipped = false; ///< Palanca's own, which needs no sandbox

    bool isEmpty() const { return bytes.isEmpty(); }
    bool operator==(const Library&) const = default;
};

} // namespace palanca

#pragma once

#include <QByteArray>

namespace palanca {

/// A traced build is slower, and tells what each of its lines does.
enum class Flavour { Plain, Traced };

/// A built game, bot or checks.cpp. It is kept in memory and handed to each player whole, so that
/// nothing which then happens to the disk can stop it.
struct Library {
    QByteArray bytes{};
    bool isShipped = false; ///< Palanca's own, which needs no sandbox
    QByteArray text{};      ///< what was compiled, from which its traced build is made

    bool isEmpty() const { return bytes.isEmpty(); }
    bool operator==(const Library&) const = default;
};

} // namespace palanca

#pragma once

#include <QByteArray>

#include <optional>

namespace palanca {

/// A traced build is slower, and tells what each of its lines does. A web one is WebAssembly,
/// with the runtime inside.
enum class Flavour { Plain, Traced, Web };

/// A built game, bot or checks.cpp. It is kept in memory and handed to each player whole, so that
/// nothing which then happens to the disk can stop it.
struct Library {
    QByteArray bytes{};
    bool isShipped = false; ///< Palanca's own, which needs no sandbox
    QByteArray text{};      ///< what was compiled, from which its traced build is made
    /// For a build of a LiveNumber: the value that it plays with, from the start of any run.
    std::optional<double> draggedNumber{};

    bool isEmpty() const { return bytes.isEmpty(); }
    /// One player can go from this to the other, by PlayerProcess::setDraggedNumber().
    bool differsOnlyInNumberFrom(const Library& other) const {
        return draggedNumber && other.draggedNumber != draggedNumber && bytes == other.bytes;
    }
    bool operator==(const Library&) const = default;
};

} // namespace palanca

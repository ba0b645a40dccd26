#pragma once

#include <QByteArray>

#include <vector>

namespace palanca {

/// Tells whether two texts of code are versions of one game, whatever their numbers, comments,
/// spacing and encoding.
class Likeness {
public:
    Likeness() = default;
    explicit Likeness(const QByteArray& source);

    /// From 0 to 1: how many of their lines they share.
    double shareWith(const Likeness& other) const;
    bool isLike(const Likeness& other) const { return shareWith(other) >= 0.5; }

private:
    std::vector<std::size_t> m_lines; ///< their hashes, in order of size
};

} // namespace palanca

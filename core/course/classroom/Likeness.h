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

    /// They share half of their lines.
    bool isLike(const Likeness& other) const;

private:
    std::vector<std::size_t> m_lines; ///< their hashes, in order of size
};

} // namespace palanca

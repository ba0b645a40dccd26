#pragma once

#include <QByteArray>
#include <QString>

namespace palanca {

/// The latest of what a game has printed. However much arrives, it stays small.
class Printout {
public:
    static constexpr int mostLines = 200;
    static constexpr int longestLine = 300; ///< in characters; a longer one ends in an ellipsis

    void append(const QByteArray& bytes);
    void clear() { m_bytes.clear(); }
    QString text() const;

private:
    QByteArray m_bytes;
};

} // namespace palanca

#include "compile/editor/Printout.h"

#include <QStringList>

namespace palanca {
namespace {

constexpr qsizetype printedBytesKept = 128 << 10;

} // namespace

void Printout::append(const QByteArray& bytes) {
    if (bytes.size() > printedBytesKept) m_bytes.clear(); // or a gap would go unseen
    m_bytes.append(bytes.right(printedBytesKept));
    if (m_bytes.size() > 2 * printedBytesKept) m_bytes = m_bytes.right(printedBytesKept);
}

QString Printout::text() const {
    qsizetype start = m_bytes.size() - (m_bytes.endsWith('\n') ? 1 : 0);
    QStringList lines;
    while (start >= 0 && lines.size() < mostLines) {
        const qsizetype end = start;
        start = end > 0 ? m_bytes.lastIndexOf('\n', end - 1) : -1;
        QString line = QString::fromUtf8(m_bytes.constData() + start + 1, end - start - 1);
        line.removeIf([](QChar letter) { return letter < ' ' && letter != '\t'; });
        lines.prepend(line.size() > longestLine ? line.left(longestLine) + "…" : line);
    }
    return lines.join('\n');
}

} // namespace palanca

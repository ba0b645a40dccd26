#include "panes/code/NoteLabel.h"

#include "compile/mistakes/NoteText.h"
#include "kit/look/Theme.h"

#include <QPainter>

namespace palanca {

void NoteLabel::setNote(const QString& note) {
    m_note = note;
    update();
}

void NoteLabel::paintEvent(QPaintEvent* /*event*/) {
    QFont code = codeFont(13);
    code.setPixelSize(QFontInfo(font()).pixelSize());
    code.setBold(true);
    QPainter painter(this);
    const int baseline = (height() + fontMetrics().ascent() - fontMetrics().descent()) / 2;
    const int room = width() - fontMetrics().horizontalAdvance("…");
    int x = 0;
    for (const NotePiece& piece : piecesOfNote(m_note)) {
        painter.setFont(piece.isCode ? code : font());
        const QFontMetrics metrics = painter.fontMetrics();
        const int needed = metrics.horizontalAdvance(piece.text);
        if (x + needed > room)
            return painter.drawText(
                x, baseline, metrics.elidedText(piece.text + "…", Qt::ElideRight, width() - x));
        painter.drawText(x, baseline, piece.text);
        x += needed;
    }
}

} // namespace palanca

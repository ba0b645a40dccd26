#include "panes/code/LineValues.h"

#include "kit/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace palanca {
namespace {

QFont fontOfValues() { return readingFont(11); }

} // namespace

LineValues::LineValues(const TickReading& reading, const LineMap& map, CodeEditor& editor)
    : QWidget(editor.viewport()), m_reading(reading), m_map(map), m_editor(editor) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    editor.viewport()->installEventFilter(this);
}

void LineValues::refresh(int steppedLine) {
    m_steppedLine = steppedLine;
    setGeometry(parentWidget()->rect());
    setVisible(!m_reading.isEmpty());
    update();
}

LineValues::Label LineValues::labelOf(int line) const {
    const int built = m_map.toBuilt(line);
    const QFontMetrics metrics(fontOfValues());
    const int padding = zoomed(4);
    const int right = width() - 2;
    const QRect end = m_editor.cellAt(m_editor.endOfLine(line));
    int left = end.left() + zoomed(7);
    const auto take = [&](int wanted) {
        const QRect place(std::min(left, right - wanted), end.top() + 1, wanted, end.height() - 2);
        left = place.right() + padding;
        return place;
    };

    Label label;
    if (const TickReading::Chooser* chooser = m_reading.chooserOn(built)) {
        label.turn = chooser->text();
        label.chooser = take(metrics.horizontalAdvance(label.turn) + zoomed(32));
    }
    const int room = right - left - 2 * padding;
    label.text = m_reading.deedsOf(built).join(" · ");
    if (label.text.isEmpty() || (room < zoomed(10) && label.chooser.isValid())) return label;
    if (metrics.horizontalAdvance(label.text) > room)
        label.text = metrics.elidedText(m_reading.deedsOf(built, true).join(" · "), Qt::ElideRight,
                                        std::max(room, zoomed(12)));
    label.deeds = take(metrics.horizontalAdvance(label.text) + 2 * padding);
    return label;
}

void LineValues::paintEvent(QPaintEvent* event) {
    const Theme& theme = Theme::present();
    QColor wash = theme.type;
    wash.setAlpha(28);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOfValues());
    const auto plate = [&](const QRectF& place, const QPen& pen, const QColor& color) {
        painter.setPen(pen);
        painter.setBrush(color);
        painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(theme.type);
    };
    for (const int line : m_editor.linesInSight()) {
        const QRect rows = m_editor.rowsOf(line);
        if (!rows.intersects(event->rect())) continue;
        if (line == m_steppedLine) plate(rows.adjusted(zoomed(11), 0, 0, 0), theme.type, wash);
        const Label label = labelOf(line);
        if (label.chooser.isValid()) {
            plate(label.chooser, theme.type, theme.pane);
            const QRect inner = label.chooser.adjusted(zoomed(5), 0, -zoomed(5), 0);
            painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, "‹");
            painter.drawText(inner, Qt::AlignCenter, label.turn);
            painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter, "›");
        }
        if (label.deeds.isValid()) {
            plate(label.deeds, Qt::NoPen, theme.raised);
            painter.drawText(label.deeds, Qt::AlignCenter, label.text);
        }
    }
}

int LineValues::lineAt(QPoint point) const { return m_editor.lineAtHeight(point.y()); }

bool LineValues::choose(QPoint point) {
    const int line = lineAt(point);
    const QRect place = labelOf(line).chooser;
    if (!place.contains(point)) return false;
    const TickReading::Chooser& chooser = *m_reading.chooserOn(m_map.toBuilt(line));
    if (const auto turn = chooser.neighbour(point.x() > place.center().x())) emit turnChosen(*turn);
    return true;
}

QString LineValues::toolTipAt(QPoint point) const {
    const int built = m_map.toBuilt(lineAt(point));
    const Label label = labelOf(lineAt(point));
    if (label.deeds.contains(point)) return m_reading.deedsOf(built).join('\n');
    if (!label.chooser.contains(point)) return {};
    return m_reading.chooserOn(built)->isLoop ? tr("Choose a turn of this loop")
                                              : tr("Choose a call of this function");
}

bool LineValues::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease) return std::exchange(m_hasTakenPress, false);
    if (isHidden()) return false;
    switch (event->type()) {
    case QEvent::Resize: setGeometry(parentWidget()->rect()); return false;
    case QEvent::MouseMove: {
        const QPoint point = static_cast<QMouseEvent*>(event)->pos();
        const bool isOnChooser = labelOf(lineAt(point)).chooser.contains(point);
        m_editor.offerCursor(this,
                             isOnChooser ? std::optional(Qt::PointingHandCursor) : std::nullopt);
        return isOnChooser && static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const auto* press = static_cast<QMouseEvent*>(event);
        m_hasTakenPress = press->button() == Qt::LeftButton && choose(press->pos());
        return m_hasTakenPress;
    }
    case QEvent::ToolTip: {
        const auto* hover = static_cast<QHelpEvent*>(event);
        const QString tip = toolTipAt(hover->pos()).toHtmlEscaped();
        if (tip.isEmpty()) return false;
        QToolTip::showText(hover->globalPos(), "<p style='white-space: pre'>" + tip + "</p>",
                           parentWidget());
        return true;
    }
    default: return false;
    }
}

} // namespace palanca

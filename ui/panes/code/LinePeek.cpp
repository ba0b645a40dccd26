#include "panes/code/LinePeek.h"

#include "kit/look/Theme.h"

#include <QPainter>

namespace palanca {
namespace {

constexpr std::chrono::seconds peekTime{3};

} // namespace

LinePeek::LinePeek(SourceDocument& source, CodeEditor& editor)
    : QWidget(&editor), m_source(source), m_editor(editor) {
    hide();
    setCursor(Qt::PointingHandCursor);
    m_lingering.setSingleShot(true);
    connect(&m_lingering, &QTimer::timeout, this, &QWidget::hide);
    connect(&source, &SourceDocument::changed, this, &LinePeek::onChange);
}

QString LinePeek::text() const { return isHidden() ? QString() : m_before + m_number + m_after; }

void LinePeek::onChange(const TextChange& change) {
    const auto constant = std::ranges::find_if(m_source.constants(), [&change](const Constant& c) {
        return change.offset >= c.literal.offset &&
               change.offset <= c.literal.offset + c.literal.length;
    });
    if (constant == m_source.constants().end() || m_editor.isInSight(constant->line)) return hide();

    const std::string& source = m_source.text();
    const std::size_t start = source.rfind('\n', constant->literal.offset) + 1;
    const std::size_t end = constant->literal.offset + constant->literal.length;
    m_line = constant->line;
    m_before = QString::fromStdString(source.substr(start, constant->literal.offset - start));
    m_number =
        QString::fromStdString(source.substr(constant->literal.offset, constant->literal.length));
    m_after = QString::fromStdString(source.substr(end, source.find('\n', end) - end));
    setGeometry(0, 0, m_editor.viewport()->width(), zoomed(30));
    show();
    update();
    m_lingering.start(peekTime);
}

void LinePeek::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::present();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.accent);
    painter.setBrush(theme.pane);
    painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 0.5, -2.5, -0.5), 6, 6);

    QFont font = codeFont(13);
    int x = 0;
    const auto write = [&](const QString& text, const QColor& color, bool bold) {
        font.setBold(bold);
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QRect(x, 0, width() - x - 8, height()), Qt::AlignVCenter, text);
        x += painter.fontMetrics().horizontalAdvance(text);
    };
    write(QString::number(m_line).rightJustified(5) + ' ', theme.muted, false);
    write(m_before, theme.text, false);
    write(m_number, theme.accent, true);
    write(m_after, theme.comment, false);
}

void LinePeek::mousePressEvent(QMouseEvent* /*event*/) {
    m_editor.scrollToLine(std::max(1, m_line - 2));
    hide();
}

} // namespace palanca

#include "panes/code/LineGlow.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds glowPace{60};
constexpr std::chrono::milliseconds dimPace{250};
constexpr qint64 fadingTime = 500; // milliseconds
constexpr qint64 calmHoldingTime = 1500;
constexpr double glowOfPartOfALine = 0.3;

} // namespace

LineGlow::LineGlow(LineActivity& lines, const LineMap& map, CodeEditor& editor)
    : QWidget(editor.viewport()), m_lines(lines), m_map(map), m_editor(editor),
      m_dimIndicator(editor.indicatorDefine(QsciScintilla::TextColorIndicator)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_clock.start();
    for (QTimer* timer : {&m_glowDue, &m_dimDue}) timer->setSingleShot(true);
    connect(&m_glowDue, &QTimer::timeout, this, &LineGlow::layOutRows);
    connect(&m_dimDue, &QTimer::timeout, this, &LineGlow::dim);
    connect(&lines, &LineActivity::justRanChanged, this, &LineGlow::takeJustRan);
    connect(&lines, &LineActivity::indexChanged, this, [this] {
        if (!m_dimDue.isActive()) m_dimDue.start(dimPace);
    });
    // Whatever moves the lines has them painted.
    connect(&editor, &QsciScintillaBase::SCN_PAINTED, this, &LineGlow::layOutRows,
            Qt::QueuedConnection);
    followTheme(this, [this] {
        m_editor.setIndicatorForegroundColor(Theme::present().muted, m_dimIndicator);
        update();
    });
}

void LineGlow::setOn(bool on) {
    if (std::exchange(m_isOn, on) != on) refresh();
}

void LineGlow::setMarkedLine(int line) {
    m_markedLine = line;
    layOutRows();
}

void LineGlow::refresh() {
    m_dimmed.reset();
    if (!m_dimDue.isActive()) m_dimDue.start(dimPace);
    if (!m_glowDue.isActive()) m_glowDue.start(glowPace);
}

qint64 LineGlow::emberTime() const { return m_isCalm ? calmHoldingTime : fadingTime; }

void LineGlow::takeJustRan() {
    std::map<int, double> lit;
    for (const auto& [line, ran] : m_lines.justRan())
        lit[line] = ran == LineActivity::Ran::Wholly ? 1 : glowOfPartOfALine;
    for (const auto& [line, glow] : m_lit) {
        const auto now = lit.find(line);
        const auto ember = m_embers.find(line);
        const bool isOutshone = ember != m_embers.end() && ember->second.glow > glow;
        if ((now == lit.end() || now->second < glow) && !isOutshone)
            m_embers[line] = {glow, m_clock.elapsed()};
    }
    m_lit = std::move(lit);
    if (!m_glowDue.isActive()) m_glowDue.start(glowPace);
}

double LineGlow::glowOf(int line) const {
    if (!m_isOn) return 0;
    const auto lit = m_lit.find(m_map.toBuilt(line));
    const double glow = lit == m_lit.end() ? 0 : lit->second;
    const auto ember = m_embers.find(m_map.toBuilt(line));
    if (ember == m_embers.end()) return glow;
    const double age = double(m_clock.elapsed() - ember->second.since) / double(emberTime());
    return std::max(glow, ember->second.glow * (m_isCalm ? double(age < 1) : 1 - age));
}

void LineGlow::layOutRows() {
    std::erase_if(m_embers, [this](const auto& entry) {
        return m_clock.elapsed() - entry.second.since >= emberTime();
    });
    if (!m_embers.empty() && !m_glowDue.isActive()) m_glowDue.start(glowPace);
    std::vector<Row> rows;
    for (const int line : m_editor.linesInSight()) {
        if (glowOf(line) <= 0 && line != m_markedLine) continue;
        const QRect place = m_editor.rowsOf(line);
        rows.push_back({place.top(), place.bottom(), glowOf(line), line == m_markedLine});
    }
    setGeometry(0, 0, zoomed(10), parentWidget()->height());
    if (rows == m_rows) return;
    m_rows = std::move(rows);
    if (!m_rows.empty()) show();
    update();
}

void LineGlow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::present();
    QPainter painter(this);
    painter.fillRect(rect(), theme.pane);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Row& row : m_rows) {
        // Its width tells as much as its colour.
        QColor ink = theme.success;
        ink.setAlphaF(float(0.15 + 0.5 * row.glow));
        painter.fillRect(QRectF(zoomed(3), row.top + 1, std::ceil(zoomed(4) * row.glow),
                                row.bottom - row.top - 1),
                         ink);
        if (!row.isMarked) continue;
        painter.setBrush(theme.type);
        painter.drawEllipse(QPointF(width() / 2.0, row.top + zoomed(9)), zoomed(4), zoomed(4));
    }
}

void LineGlow::dim() {
    std::vector<int> lines = m_isOn ? m_lines.neverRan() : std::vector<int>();
    for (int& line : lines) line = m_map.toEdited(line);
    std::erase(lines, 0);
    if (lines == m_dimmed) return;
    m_editor.clearIndicator(m_dimIndicator);
    for (const int line : lines)
        m_editor.fillIndicator(m_dimIndicator, m_editor.startOfLine(line),
                               m_editor.endOfLine(line));
    m_dimmed = std::move(lines);
}

bool LineGlow::isDim(int line) const {
    return m_editor.SendScintilla(QsciScintillaBase::SCI_INDICATORVALUEAT,
                                  static_cast<unsigned long>(m_dimIndicator),
                                  m_editor.startOfLine(line)) != 0;
}

} // namespace palanca

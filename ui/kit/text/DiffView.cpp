#include "kit/text/DiffView.h"

#include "content/game/LineDiff.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

namespace palanca {
namespace {

constexpr int diffContextLines = 3;

bool isChangedLine(const DiffLine& line) { return line.kind != DiffLine::Kind::Same; }

/// A line with no number stands for each stretch that is left out after a change.
std::vector<DiffLine> changesInContext(const std::vector<DiffLine>& all) {
    std::vector<DiffLine> shown;
    for (int i = 0; i < int(all.size()); i++) {
        const auto first = all.begin() + std::max(0, i - diffContextLines);
        const auto last = all.begin() + std::min(int(all.size()), i + diffContextLines + 1);
        if (std::any_of(first, last, isChangedLine))
            shown.push_back(all[i]);
        else if (!shown.empty() && shown.back().number != 0)
            shown.push_back({.text = "⋯"});
    }
    return shown;
}

} // namespace

QColor washOf(const QColor& colour) {
    const QColor pane = Theme::present().pane;
    const auto blend = [](int paper, int ink) { return paper + (ink - paper) / 6; };
    return {blend(pane.red(), colour.red()), blend(pane.green(), colour.green()),
            blend(pane.blue(), colour.blue())};
}

DiffView::DiffView(QWidget* parent)
    : CodeView(parent), m_addedMarker(markerDefine(Background)),
      m_removedMarker(markerDefine(Background)) {
    setReadOnly(true);
    setMarginType(0, TextMarginRightJustified);
    followLanguage(this, [this] { setAccessibleName(tr("Differences")); });
    followTheme(this, [this] {
        setMarkerBackgroundColor(washOf(Theme::present().success), m_addedMarker);
        setMarkerBackgroundColor(Theme::present().errorWash, m_removedMarker);
    });
}

void DiffView::compare(const std::string& before, const std::string& after) {
    const std::vector<DiffLine> shown = changesInContext(diffLines(before, after));

    // The sign says what the colour does.
    QStringList rows;
    for (const DiffLine& line : shown)
        rows << QString(line.kind == DiffLine::Kind::Added ? "+ "
                        : isChangedLine(line)              ? "− "
                                                           : "  ") +
                    QString::fromStdString(line.text);
    setText(rows.isEmpty() ? "// " + tr("There are no differences.") : rows.join('\n'));
    markerDeleteAll();
    clearMarginText();
    for (int row = 0; row < int(shown.size()); row++) {
        const DiffLine& line = shown[row];
        if (line.number != 0) setMarginText(row, QString::number(line.number), STYLE_LINENUMBER);
        if (isChangedLine(line))
            markerAdd(row, line.kind == DiffLine::Kind::Added ? m_addedMarker : m_removedMarker);
    }
}

} // namespace palanca

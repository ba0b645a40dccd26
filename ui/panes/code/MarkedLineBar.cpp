#include "panes/code/MarkedLineBar.h"

#include "kit/actions/Actions.h"
#include "kit/look/Icons.h"

#include <QBoxLayout>

namespace palanca {
namespace {

/// Whoever asks about `if (hit) lives--;` means the times that a life was lost.
constexpr auto askedExtent = LineActivity::Extent::Innermost;
constexpr qsizetype longestCondition = 120;

} // namespace

MarkedLineBar::MarkedLineBar(Tracer& tracer, LineActivity& lines, const LineMap& map,
                             Actions& actions, QWidget* parent)
    : QWidget(parent), m_tracer(tracer), m_lines(lines), m_map(map), m_actions(actions),
      m_text(plainLabel("muted", this)) {
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(40);
    QToolButton* pause = toolButton(this, actions.pauseAtLine);
    pause->setToolButtonStyle(Qt::ToolButtonTextOnly);
    QToolButton* close = toolButton(this);
    close->setIcon(themedIcon("close"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 8, 0);
    layout->setSpacing(2);
    layout->addWidget(m_text, 1);
    for (QToolButton* button : {toolButton(this, actions.previousMoment),
                                toolButton(this, actions.nextMoment), pause, close})
        layout->addWidget(button);
    hide();

    actions.pauseAtLine->setChecked(false); // it may have been left on in another game
    connect(close, &QToolButton::clicked, this, &MarkedLineBar::closeAsked);
    connect(actions.pauseAtLine, &QAction::toggled, this, &MarkedLineBar::applyPause);
    const auto request = [this] {
        if (m_line != 0) m_pacer.request(false);
    };
    connect(&lines, &LineActivity::indexChanged, this, request);
    connect(&tracer, &Tracer::failureChanged, this, request);
    followLanguage(this, [this, close] {
        close->setToolTip(tr("Close"));
        close->setAccessibleName(tr("Close"));
        refresh();
    });
}

void MarkedLineBar::setLine(int line) {
    m_line = line;
    if (line == 0) m_actions.pauseAtLine->setChecked(false);
    applyPause();
    m_pacer.request(true);
    setVisible(line != 0);
}

void MarkedLineBar::applyPause() {
    const int line = m_actions.pauseAtLine->isChecked() ? m_map.toBuilt(m_line) : 0;
    if (std::exchange(m_pauseLine, line) != line) m_lines.setPauseLine(line, askedExtent);
}

bool MarkedLineBar::goToMoment(bool isNext) {
    const int line = m_map.toBuilt(m_line);
    return isNext ? m_lines.goToNext(line, askedExtent) : m_lines.goToPrevious(line, askedExtent);
}

void MarkedLineBar::refresh() {
    const std::vector<trace::TickRange> ticks = m_lines.moments(m_map.toBuilt(m_line), askedExtent);
    m_text->setText(m_line == 0 ? QString() : describe(ticks));
    emit ticksChanged(ticks);
}

QString MarkedLineBar::describe(const std::vector<trace::TickRange>& ticks) const {
    const int built = m_map.toBuilt(m_line);
    if (m_tracer.failure()) return m_tracer.failure()->message;
    if (built == 0) return tr("Line %1 has not been built yet.").arg(m_line);
    const trace::SharedProgram& program = m_tracer.program();
    if (program && program->statementsOn(built).empty())
        return tr("Line %1 has nothing that runs.").arg(m_line);
    if (!program || m_lines.progress() < 1)
        return tr("Looking for line %1 in this run… %2%")
            .arg(m_line)
            .arg(int(50 * (m_lines.updateProgress() + m_lines.progress())));

    int count = 0;
    for (const trace::TickRange& range : ticks) count += range.last - range.first + 1;
    const bool isCompound = program->statementsOn(built).size() > 1;
    if (count > 0)
        return (isCompound ? tr("The last part of line %1 ran in %L2 of this run's ticks.")
                           : tr("Line %1 ran in %L2 of this run's ticks."))
            .arg(m_line)
            .arg(count);
    if (m_tracer.session().run().crash)
        return tr("Line %1 did not run before the tick in which the game stopped.").arg(m_line);
    if (const std::optional<Tick> lost = m_lines.lostAt())
        return Tracer::explain(Fault{.tick = *lost});
    const QString never = (isCompound ? tr("The last part of line %1 has not run in this run.")
                                      : tr("Line %1 has not run in this run."))
                              .arg(m_line);
    const std::optional<trace::Hindrance> hindrance = m_lines.hindranceOf(built);
    return hindrance ? never + ' ' + explain(*hindrance) : never;
}

QString MarkedLineBar::explain(const trace::Hindrance& hindrance) const {
    using Kind = trace::Hindrance::Kind;
    const int edited = m_map.toEdited(hindrance.line);
    const QString line = QString::number(edited != 0 ? edited : hindrance.line);
    QString code = hindrance.code.simplified();
    if (code.size() > longestCondition) code = code.left(longestCondition) + u'…';
    switch (hindrance.kind) {
    case Kind::NeverTrue: return tr("On line %1, “%2” was never true.").arg(line, code);
    case Kind::AlwaysTrue: return tr("On line %1, “%2” was always true.").arg(line, code);
    case Kind::NoSuchCase: return tr("On line %1, “%2” never chose this case.").arg(line, code);
    case Kind::NeverCalled: return tr("Nothing called “%1”.").arg(code);
    case Kind::NotReached: break;
    }
    return tr("The code never got past line %1.").arg(line);
}

} // namespace palanca

#include "panes/playtest/ResultPage.h"

#include "engine/playtest/PlaytestText.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>

namespace palanca {
namespace {

QString shareOfRuns(const Summary& summary, int runs) {
    if (summary.completed() == 0) return "–";
    return PlaytestText::amount(Measure::WinRate, {double(runs) / summary.completed()});
}

QString partOfSpread(const std::optional<Spread>& spread, Estimate Spread::*part, Measure measure) {
    return spread ? PlaytestText::amount(measure, (*spread).*part) : "–";
}

int lossesTo(const Summary& summary, const Bilingual& cause) {
    for (const Summary::Cause& known : summary.causes)
        if (known.text.english == cause.english) return known.runs;
    return 0;
}

} // namespace

ResultPage::ResultPage(Kind kind, LivePlaytest& playtest, QWidget* parent)
    : PlaytestPage(playtest, parent), m_kind(kind), m_plot(new Plot(this)),
      m_figures(new Figures(this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_figures);
    connect(m_plot, &Plot::chosen, this, [&playtest](double seed) { playtest.open(Seed(seed)); });
}

QString ResultPage::title() const {
    return std::array{tr("Survival"), tr("Scores"), tr("Losses")}.at(std::size_t(m_kind));
}

void ResultPage::refresh() {
    const Summary own = Summary::of(playtest().runs());
    // While runs come in, the figures keep to the same seeds, as the sentence does.
    BotRuns sameSeeds = playtest().originalRuns();
    if (own.runs > 0) sameSeeds.resize(std::min(sameSeeds.size(), std::size_t(own.runs)));
    const Summary original = Summary::of(sameSeeds);
    switch (m_kind) {
    case Kind::Survival: return showSurvival(own, original);
    case Kind::Scores: return showScores(own, original);
    case Kind::Losses: return showLosses(own, original);
    }
}

void ResultPage::showSurvival(const Summary& own, const Summary& original) {
    m_plot->setCaption(tr("Runs not yet lost, as time passes"));
    m_plot->setGraph(
        Graph::survival(playtest().runs(), playtest().originalRuns(), presentLanguage()));
    std::vector<Figures::Row> rows{
        {tr("Typical run"), partOfSpread(own.seconds, &Spread::median, Measure::Seconds),
         partOfSpread(original.seconds, &Spread::median, Measure::Seconds)}};
    using enum Played::Outcome;
    for (const auto& [outcome, count] : {std::pair{Won, &Summary::won},
                                         {Lost, &Summary::lost},
                                         {TimeLimit, &Summary::timeLimited}})
        rows.push_back({PlaytestText::outcome(outcome), shareOfRuns(own, own.*count),
                        shareOfRuns(original, original.*count)});
    showFigures(rows);
}

void ResultPage::showScores(const Summary& own, const Summary& original) {
    m_plot->setCaption(own.completed() > 0 && !own.score ? tr("inspect() reports no score")
                                                         : tr("How often each score comes up"));
    m_plot->setGraph(
        Graph::scores(playtest().runs(), playtest().originalRuns(), presentLanguage()));
    std::vector<Figures::Row> rows;
    for (const auto& [name, part] : {std::pair{tr("Good run"), &Spread::p90},
                                     {tr("Typical run"), &Spread::median},
                                     {tr("Bad run"), &Spread::p10}})
        rows.push_back({name, partOfSpread(own.score, part, Measure::Score),
                        partOfSpread(original.score, part, Measure::Score)});
    showFigures(rows);
}

void ResultPage::showLosses(const Summary& own, const Summary& original) {
    m_plot->setCaption(own.completed() > 0 && own.lost == 0 ? tr("No run was lost")
                                                            : tr("Where runs are lost, in pixels"));
    m_plot->setGraph(
        Graph::places(playtest().runs(), playtest().originalRuns(), presentLanguage()));
    std::vector<Summary::Cause> causes = own.causes;
    for (const Summary::Cause& cause : original.causes)
        if (lossesTo(own, cause.text) == 0) causes.push_back(cause);
    std::vector<Figures::Row> rows;
    for (const Summary::Cause& cause : causes) {
        const QString name = cause.text.in(presentLanguage());
        rows.push_back({name.isEmpty() ? PlaytestText::outcome(Played::Outcome::Lost) : name,
                        shareOfRuns(own, lossesTo(own, cause.text)),
                        shareOfRuns(original, lossesTo(original, cause.text))});
    }
    showFigures(rows);
}

void ResultPage::showFigures(const std::vector<Figures::Row>& rows) {
    m_figures->setRows(rows, playtest().isChanged(), m_kind == Kind::Losses);
}

} // namespace palanca

#include "studio/LivePlaytest.h"

#include "content/game/FolderPlan.h"
#include "engine/playtest/Comparison.h"
#include "engine/playtest/PlaytestText.h"
#include "engine/playtest/Reported.h"

namespace palanca {
namespace {

constexpr std::chrono::milliseconds sliderSettles{80}; // or a drag would start a process a pixel
constexpr std::size_t fewestRunsToJudge = 20;

const BotRuns& noBotRuns() {
    static const BotRuns none;
    return none;
}

} // namespace

void LivePlaytest::Side::play(const Plan& wanted) {
    if (std::exchange(plan, wanted) != wanted) playtest.start(wanted);
}

void LivePlaytest::Side::stop() {
    if (playtest.isBusy()) plan.reset();
    playtest.cancel();
}

const BotRuns& LivePlaytest::Side::runsOf(const Plan& wanted) const {
    return plan == wanted ? playtest.runs() : noBotRuns();
}

LivePlaytest::LivePlaytest(OpenGame& game, QObject* parent) : QObject(parent), m_game(game) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(sliderSettles);
    connect(&m_settle, &QTimer::timeout, this, &LivePlaytest::start);
    connect(&game.build(), &LiveBuild::changed, this, &LivePlaytest::follow);
    for (Side* side : {&m_original, &m_changed}) {
        connect(&side->playtest, &Playtest::progressed, this, &LivePlaytest::changed);
        connect(&side->playtest, &Playtest::finished, this, [this, side](const Failure& failure) {
            // An original that the bot cannot play only leaves nothing to compare with.
            if (failure && side->plan == m_plan) m_failure = failure;
            if (failure) side->plan.reset();
            emit changed();
        });
    }
    connect(&m_recorder, &RunRecorder::finished, this, [this](const Result<Recording>& recording) {
        if (recording) m_game.session().open(*recording, m_openedEnd, m_openedEnd);
        emit opened(recording ? Failure() : recording.error());
    });
}

void LivePlaytest::setActive(bool active) {
    if (std::exchange(m_active, active) == active) return;
    if (active) return readFolder();
    m_settle.stop();
    m_original.stop();
    m_changed.stop();
}

void LivePlaytest::setSkill(BotSkill skill) {
    m_skill = skill;
    follow();
}

void LivePlaytest::setBot(BotChoice bot) {
    if (std::exchange(m_bot, bot) != bot && m_active) readFolder();
}

void LivePlaytest::reword() {
    if (m_active && (m_failure || !m_folderPlan)) readFolder();
}

/// Each time, because the bot may have been written or mended meanwhile.
void LivePlaytest::readFolder() {
    m_folderPlan = FolderPlan::of(m_game.folder(), m_bot);
    m_failure.reset();
    follow();
    start();
}

void LivePlaytest::follow() {
    if (!m_active) return;
    std::optional<Plan> plan;
    if (m_folderPlan && m_game.build().state() == LiveBuild::State::Current) {
        plan = *m_folderPlan;
        plan->source = m_game.document().text();
        plan->skill = m_skill;
        if (plan->isMeasureOpen) plan->measure = Plan::general(plan->source).measure;
        m_baseline = baselineOf(*plan);
    }
    if (std::exchange(m_plan, plan) != plan) {
        m_failure.reset();
        m_changed.stop();
        m_recorder.cancel();
        m_settle.start();
        emit planChanged();
    }
    emit changed();
}

void LivePlaytest::start() {
    m_settle.stop();
    if (m_plan) m_original.play(originalPlan());
    if (isChanged()) m_changed.play(*m_plan);
    emit changed();
}

/// The general bot would play for something else in an original that reports another goal. Then
/// only the sliders are compared.
std::string LivePlaytest::baselineOf(const Plan& plan) const {
    const SourceDocument& document = m_game.document();
    const bool isComparable =
        !plan.isGeneral() || Reported::by(plan.source) == Reported::by(document.original());
    return isComparable ? document.original() : withValues(plan.source, document.tunedAwayFrom());
}

Plan LivePlaytest::originalPlan() const {
    Plan plan = m_plan.value_or(Plan{});
    plan.source = m_baseline;
    return plan;
}

std::optional<Plan> LivePlaytest::planApartFrom(const std::string& constant) const {
    if (!m_plan || !findByName(findConstants(m_plan->source), constant)) return std::nullopt;
    return m_plan->with(constant, 0);
}

bool LivePlaytest::isChanged() const { return m_plan && m_plan->source != m_baseline; }

bool LivePlaytest::isBusy() const {
    return m_settle.isActive() || m_original.playtest.isBusy() || m_changed.playtest.isBusy();
}

const BotRuns& LivePlaytest::runs() const {
    return m_plan ? (isChanged() ? m_changed : m_original).runsOf(*m_plan) : noBotRuns();
}

const BotRuns& LivePlaytest::originalRuns() const {
    return isChanged() ? m_original.runsOf(originalPlan()) : noBotRuns();
}

const BotRun* LivePlaytest::firstFault() const {
    const BotRuns& all = runs();
    const auto found = std::ranges::find(all, Played::Outcome::Faulted, &BotRun::outcome);
    return found == all.end() ? nullptr : &*found;
}

void LivePlaytest::open(Seed seed) {
    const BotRuns& all = runs();
    const auto run = std::ranges::find(all, seed, &BotRun::seed);
    if (!m_plan || run == all.end()) return;
    m_openedEnd = run->lastTick;
    m_recorder.record(*m_plan, *run);
}

QString LivePlaytest::sentence() const {
    if (!m_folderPlan) return m_folderPlan.error().message;
    if (!m_plan) return waitingSentence();
    if (m_failure) return m_failure->message;
    if (const BotRun* run = firstFault()) return PlaytestText::fault(*run);

    const std::size_t compared = isChanged() ? originalRuns().size() : runs().size();
    // The general bot is too slow to be waited for.
    if (isBusy() && std::min(runs().size(), compared) < fewestRunsToJudge)
        return m_plan->isGeneral() && !runs().empty() ? plainResult() : tr("The bot is playing…");
    const Comparison comparison = Comparison::of(originalRuns(), runs(), m_plan->measure);
    return comparison.pairs > 0 ? comparison.sentence() : plainResult();
}

QString LivePlaytest::waitingSentence() const {
    return m_game.build().state() == LiveBuild::State::Broken
               ? tr("The bot will play when the code builds again.")
               : tr("The bot is waiting for your changes to be built.");
}

QString LivePlaytest::plainResult() const {
    const Measure measure = m_plan.value_or(Plan{}).measure;
    const std::optional<Estimate> estimate = Summary::of(runs()).measured(measure);
    if (!estimate) return tr("This game is judged by its score, but inspect() reports none.");
    const QString amount = PlaytestText::amount(measure, *estimate);
    if (measure == Measure::Seconds) return tr("A typical run of the bot lasts %1.").arg(amount);
    if (measure == Measure::Score) return tr("A typical run of the bot scores %1.").arg(amount);
    return tr("The bot wins %1 of its runs.").arg(amount);
}

} // namespace palanca

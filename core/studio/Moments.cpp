#include "studio/Moments.h"

#include "runtime/numbers/Numbers.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Tick momentSurveyStride = 10 * ticksPerSecond;
constexpr Tick longestPauseInADrag = ticksPerSecond / 2;

/// A drag is many events, and one moment: the tick that it began at, and the value that it left.
void collectTuning(const Recording& recording, std::size_t run, std::vector<Moment>& moments) {
    struct Drag {
        std::size_t moment;
        Tick lastTick;
    };
    std::map<std::string, Drag> drags;
    for (const Event& event : recording.events) {
        if (event.kind != Event::Kind::Set || event.tick == 0) continue;
        auto drag = drags.find(event.constant);
        if (drag == drags.end() || event.tick - drag->second.lastTick > longestPauseInADrag) {
            drag = drags.insert_or_assign(event.constant, Drag{moments.size(), 0}).first;
            moments.push_back(
                {Moment::Kind::Tuned, {run, event.tick}, {QString::fromStdString(event.constant)}});
        }
        drag->second.lastTick = event.tick;
        moments[drag->second.moment].value = event.value;
    }
}

} // namespace

QString Moment::describe(Language language) const {
    switch (kind) {
    case Kind::Tuned:
        return tr("%1 changed to %2")
            .arg(name.in(language), QString::fromStdString(formatGameNumber(value)));
    case Kind::Ending: return tr("The run ends");
    case Kind::Crash: return tr("The game stops with an error");
    case Kind::Marked: break;
    }
    return name.in(language);
}

Moments::Moments(const Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::settled, this, &Moments::surveyNext);
    connect(&m_survey, &RunSurvey::finished, this, &Moments::onSurveyed);
    connect(&session, &Session::advancing, this, &Moments::onAdvancing);
    connect(&session, &Session::frameChanged, this, &Moments::onFrame);
    connect(&session, &Session::pastChanged, this, &Moments::onPastChanged);
    connect(&session, &Session::runStarted, this, [this] {
        std::erase_if(m_logs, [this](const auto& log) {
            return std::ranges::count(m_session.runs(), log.first, &Run::id) == 0;
        });
        m_playingFrom.reset();
        m_all.reset();
    });
    connect(&session, &Session::stateChanged, this, [this] {
        if (m_session.fault() && std::exchange(m_playingFrom, std::nullopt))
            surveyLater(m_session.run());
        m_all.reset();
    });
    onPastChanged();
}

const std::vector<Moment>& Moments::all() const {
    if (m_all) return *m_all;
    m_all.emplace();
    for (std::size_t run = 0; run < m_session.runs().size(); run++) collect(run, *m_all);
    std::ranges::stable_sort(*m_all, {}, [](const Moment& moment) {
        return std::pair(moment.place.run, moment.place.tick);
    });
    return *m_all;
}

std::vector<TicksInPlay> Moments::inPlay() const {
    std::vector<TicksInPlay> parts;
    for (const Run& run : m_session.runs()) {
        const auto log = m_logs.find(run.id);
        parts.push_back(log == m_logs.end()
                            ? TicksInPlay()
                            : TicksInPlay{log->second.titleUntil, log->second.ending});
    }
    return parts;
}

void Moments::collect(std::size_t index, std::vector<Moment>& moments) const {
    const Run& run = m_session.runs().at(index);
    collectTuning(run.recording, index, moments);
    if (run.crash) moments.push_back({Moment::Kind::Crash, {index, run.end()}});
    const auto log = m_logs.find(run.id);
    if (log == m_logs.end()) return;
    if (log->second.ending) moments.push_back({Moment::Kind::Ending, {index, *log->second.ending}});
    for (const Mark& mark : log->second.marks)
        moments.push_back(
            {Moment::Kind::Marked,
             {index, mark.tick},
             {QString::fromStdString(mark.english), QString::fromStdString(mark.spanish)}});
}

void Moments::onAdvancing() {
    const Tick tick = m_session.tick();
    Log& log = m_logs[m_session.run().id];
    while (!log.marks.empty() && log.marks.back().tick > tick) log.marks.pop_back();
    log.titleUntil = std::min(log.titleUntil, tick);
    if (log.ending > tick) log.ending.reset();
    m_survey.forgetAfter(m_session.run().id, tick);
    // Unless it follows straight on from the last tick that was played, a future may have gone.
    if (m_values.empty()) m_all.reset();
    m_playingFrom = tick;
}

void Moments::onFrame(const Frame& frame) {
    const std::optional<Tick> from = std::exchange(m_playingFrom, std::nullopt);
    if (!from) return m_values.clear();
    if (m_values != m_session.recordedValues() || !frame.outputs.marks.empty()) m_all.reset();
    m_values = m_session.recordedValues();

    Log& log = m_logs[m_session.run().id];
    for (const Mark& mark : frame.outputs.marks)
        if (log.marks.size() < RunSurvey::mostMarks) log.marks.push_back(mark);
    if (log.titleUntil == *from && frame.report.scene == "title") log.titleUntil = frame.tick;
    if (log.ending || !frame.report.ended()) return;
    log.ending = frame.tick;
    m_all.reset();
    if (frame.tick > *from + 1) surveyLater(m_session.run()); // it may have ended between frames
}

void Moments::onPastChanged() {
    m_survey.cancel();
    m_playingFrom.reset();
    m_all.reset();
    for (const Run& run : m_session.runs()) surveyLater(run);
}

void Moments::surveyLater(const Run& run) {
    m_logs[run.id].needsSurvey = run.length > 0;
    QMetaObject::invokeMethod(this, &Moments::surveyNext, Qt::QueuedConnection);
}

void Moments::surveyNext() {
    if (m_session.isSettling() || m_survey.isBusy() || !m_session.built()) return;
    if (m_session.built()->library.draggedNumber) return; // its text's own build is to come
    const std::vector<Run>& runs = m_session.runs();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        if (std::exchange(m_logs[run->id].needsSurvey, false))
            return m_survey.start(m_session.built()->library, *run, m_session.view(),
                                  momentSurveyStride);
}

void Moments::onSurveyed(const RunSurvey::Findings& findings) {
    Log& log = m_logs[findings.runId];
    std::erase_if(log.marks, [&](const Mark& mark) { return mark.tick <= findings.upTo; });
    log.marks.insert(log.marks.begin(), findings.marks.begin(), findings.marks.end());
    if (findings.ending || log.ending <= findings.upTo) log.ending = findings.ending;
    m_all.reset();
    emit changed();
    surveyNext();
}

} // namespace palanca

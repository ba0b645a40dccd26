#include "studio/inside/Stepper.h"

namespace palanca {
namespace {

constexpr std::chrono::milliseconds restOfADrag{60};

} // namespace

Stepper::Stepper(Tracer& tracer) : m_tracer(tracer), m_session(tracer.session()) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Stepper::refresh);
    connect(&tracer, &Tracer::moved, this, &Stepper::refresh);
    connect(&tracer, &Tracer::restarted, this, [this] {
        m_isAsking = false;
        keepPlace();
        clear();
    });
    connect(&tracer, &Tracer::discarded, this, [this](Tick from) {
        std::erase_if(m_logs, [from](const auto& entry) { return entry.first.first >= from; });
        if (m_isShowing && tick() >= from) clear();
    });
}

void Stepper::setActive(bool active) {
    if (std::exchange(m_isActive, active) == active) return;
    m_tracer.need(Tracer::Need::Steps, active);
    if (active) return;
    m_goal.reset();
    m_moves.clear();
    clear();
}

trace::SharedStepLog Stepper::log(Part part) const {
    const auto found = m_logs.find({tick(), part});
    return m_isShowing && found != m_logs.end() ? found->second : nullptr;
}

/// A crash is the end of its tick.
bool Stepper::reaches(Part part) const {
    for (Part earlier = Part::Update; earlier < part; earlier = Part(int(earlier) + 1))
        if (isKnown(earlier) && (!log(earlier) || log(earlier)->hasCrashed())) return false;
    return true;
}

bool Stepper::isBusy() const {
    if (!m_isActive || m_session.isPlaying() || m_tracer.failure()) return false;
    return !m_isShowing || m_session.isBusy() || m_moment != wantedMoment() || m_goal ||
           !m_moves.empty() || (reaches(Part::Draw) && !isKnown(Part::Draw));
}

QString Stepper::notice() const {
    for (const Part part : {Part::Update, Part::Inspect, Part::Draw})
        if (const trace::SharedStepLog cut = log(part); cut && cut->isCut())
            return tr("This tick is too long to record in %1 MiB, so only its first %L2 steps are "
                      "shown.")
                .arg(trace::recordLimitMiB)
                .arg(cut->size());
    return m_trouble;
}

Tracer::Moment Stepper::wantedMoment() const {
    const std::optional<Fault>& fault = m_session.fault();
    const bool isAtFault = fault && m_session.tick() >= fault->tick - 1 && fault->tick >= 0 &&
                           fault->tick <= m_session.run().length && !m_hasLeftFault;
    if (!isAtFault) return m_tracer.moment();
    return fault->tick == m_tracer.moment().tick ? m_tracer.moment() : Tracer::Moment{fault->tick};
}

void Stepper::refresh() {
    if (!m_isActive || !m_tracer.isReady()) return;
    if (!m_session.fault()) m_hasLeftFault = false;
    if (m_session.isPlaying()) {
        m_goal.reset();
        m_moves.clear();
        return clear();
    }
    if (m_session.isBusy()) return;
    const Tracer::Moment wanted = wantedMoment();
    if (waitsForRest(wanted)) {
        if (m_isShowing && wanted.tick != tick()) clear();
        return;
    }
    if (!m_isShowing || wanted != m_moment) arrive(wanted);
    settle();
}

/// Reading a tick's record takes longer than drawing its frame, so a drag of the timeline or of a
/// slider would be held up by it. Going tick by tick is no drag.
bool Stepper::waitsForRest(const Tracer::Moment& wanted) {
    if (wanted != m_lastWanted) {
        m_isBeingDragged = m_rest.isActive() && std::abs(wanted.tick - m_lastWanted.tick) != 1;
        m_lastWanted = wanted;
        m_rest.start(restOfADrag);
    }
    return m_isBeingDragged && m_rest.isActive() && !m_goal && m_moves.empty();
}

void Stepper::arrive(const Tracer::Moment& moment) {
    if (moment.tick == tick()) keepPlace();
    if (!moment.whatIf.empty() || isWhatIf()) {
        m_logs.clear();
        m_edition++;
    }
    m_moment = moment;
    m_isShowing = true;
    m_cursor.reset();
    m_trouble.clear();
    std::erase_if(m_logs, [this](const auto& entry) {
        return entry.first < Key(tick() - 1, Part::Draw) ||
               entry.first > Key(tick() + 1, Part::Update);
    });
    if (m_goal && m_goal->tick != tick()) m_goal.reset(); // the learner went elsewhere meanwhile
    const std::optional<Fault>& fault = m_session.fault();
    if (fault && fault->tick == tick() && (!m_goal || m_goal->kind == Goal::Kind::Same))
        m_goal = Goal{Goal::Kind::Crash, tick()};
    if (!m_goal && m_session.showsEvidence() && tick() == m_session.end())
        m_goal = Goal{.kind = Goal::Kind::Change, .tick = tick(), .path = "game"};
}

/// After a slider or an edit, the cursor goes back to the same running of the same line.
void Stepper::keepPlace() {
    if (!m_cursor || m_goal) return;
    const trace::StepLog& steps = *log(m_cursor->part);
    m_goal = Goal{Goal::Kind::Same, tick(), m_cursor->part};
    m_goal->line = steps[m_cursor->step].line;
    m_goal->compiled = steps.program().library().text;
    for (int step = 0; step < m_cursor->step; step++)
        m_goal->occurrence += int(steps[step].line == m_goal->line);
}

void Stepper::clear() {
    m_logs.clear();
    m_cursor.reset();
    m_trouble.clear();
    m_edition++;
    if (std::exchange(m_isShowing, false)) emit changed();
}

/// The neighbours are fetched only for someone who is stepping.
void Stepper::fetchNext() {
    if (m_isAsking || !m_isShowing || !m_tracer.isReady()) return;
    std::vector<Key> wanted;
    for (const Part part : {Part::Update, Part::Inspect, Part::Draw})
        if (reaches(part)) wanted.emplace_back(tick(), part);
    if (m_cursor && !isWhatIf() && tick() < m_session.end())
        wanted.emplace_back(tick() + 1, Part::Update);
    if (m_cursor && !isWhatIf() && tick() > 0) wanted.emplace_back(tick() - 1, Part::Draw);
    std::erase_if(wanted, [this](Key key) { return m_logs.contains(key); });
    if (wanted.empty()) return;

    const Key key = wanted.front();
    m_isAsking = true;
    m_tracer.player().ask(m_session.run(), key.first, m_moment.whatIf,
                          trace::RecordPart{key.first, key.second, m_session.view()},
                          [this, key, edition = m_edition](const auto& outcome) {
                              m_isAsking = false;
                              if (edition == m_edition) onRecorded(key, outcome);
                              settle();
                          });
}

void Stepper::onRecorded(Key key, const trace::RunPlayer::Outcome& outcome) {
    if (const auto* record = outcome.as<trace::Recorded>())
        m_logs[key] = trace::StepLog::make(m_tracer.program(), *record, m_session.view().language);
    else if (outcome.fault)
        m_logs[key] = nullptr;
    else
        return;
    if (!m_logs[key] && key.first == tick())
        m_trouble = Tracer::explain(outcome.fault ? *outcome.fault : Fault{.tick = tick()});
}

std::map<int, Stepper::Cursor> Stepper::stepsInView() const {
    std::map<int, Cursor> lines;
    const auto add = [&](Part part, int focus) {
        if (const trace::SharedStepLog steps = log(part))
            for (const auto& [line, step] : trace::stepsInView(*steps, focus))
                lines.emplace(line, Cursor{part, step});
    };
    if (m_cursor) add(m_cursor->part, m_cursor->step);
    // A function that several parts call shows only one part's call.
    for (const Part part : {Part::Update, Part::Draw, Part::Inspect}) {
        if (m_cursor && m_cursor->part == part) continue;
        std::set<int> taken;
        for (const auto& [line, at] : lines) taken.insert(functionAt(at));
        add(part, 0);
        std::erase_if(lines, [&](const auto& entry) {
            return entry.second.part == part && taken.contains(functionAt(entry.second));
        });
    }
    return lines;
}

int Stepper::functionAt(Cursor cursor) const {
    const trace::StepLog& steps = *log(cursor.part);
    return steps.calls()[std::size_t(steps[cursor.step].call)].function;
}

std::optional<DrawList> Stepper::pictureSoFar() const {
    if (!m_cursor || m_cursor->part != Part::Draw) return std::nullopt;
    const trace::StepLog& steps = *log(Part::Draw);
    const int next = m_cursor->step + 1;
    DrawList picture = steps.picture();
    if (next < steps.size() || steps.isCut())
        picture.shapes.resize(std::size_t(
            steps.shapeCount(std::min(next, steps.size() - 1), trace::StepLog::When::Before)));
    return picture;
}

} // namespace palanca

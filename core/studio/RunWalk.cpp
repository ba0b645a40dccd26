#include "studio/RunWalk.h"

#include "studio/OpenGame.h"
#include "studio/inside/Inside.h"

#include <numeric>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds lookForArrival{30};
constexpr std::chrono::milliseconds timeToReadAStep{800};
constexpr int mostStepsWalked = 14;

} // namespace

RunWalk::RunWalk(OpenGame& game) : m_game(game) {
    connect(&m_pace, &QTimer::timeout, this, &RunWalk::advance);
    connect(&game.document(), &SourceDocument::changed, this, &RunWalk::stop);
}

void RunWalk::start(const Prediction& prediction, const RealAnswer& answer) {
    m_recording = prediction.recording;
    m_tick = prediction.question.tick;
    m_goal = {answer.part, answer.step};
    m_stage = Stage::Building;
    m_left.reset();
    m_game.build().buildNow();
    m_pace.start(lookForArrival);
}

bool RunWalk::isSettled() const {
    const Inside& inside = m_game.inside();
    return !m_game.session().isBusy() && inside.tracer.isReady() && !inside.stepper.isBusy();
}

void RunWalk::advance() {
    if (m_game.build().state() == LiveBuild::State::Broken) return stop();
    if (m_stage == Stage::Building) return open();
    Inside& inside = m_game.inside();
    if (m_game.session().isPlaying() || inside.tracer.failure() || !inside.stepper.isActive())
        return stop();
    if (!isSettled()) return;
    m_stage == Stage::Opening ? begin(inside.stepper) : walk(inside.stepper);
}

void RunWalk::open() {
    if (m_game.build().state() != LiveBuild::State::Current) return;
    m_game.session().open(m_recording, m_tick, m_tick);
    m_game.inside().stepper.setActive(true);
    m_stage = Stage::Opening;
}

/// A short run is walked from its first tick, and a long one for its last few steps.
void RunWalk::begin(Stepper& stepper) {
    const trace::SharedStepLog log = stepper.log(m_goal.part);
    if (stepper.tick() != m_tick || !log || log->size() == 0) return stop();
    if (m_goal.step < 0 || m_goal.step >= log->size()) m_goal.step = log->size() - 1;
    int stepsInATick = 0;
    for (const trace::Part part : {trace::Part::Update, trace::Part::Inspect, trace::Part::Draw})
        if (const trace::SharedStepLog steps = stepper.log(part)) stepsInATick += steps->size();
    m_stage = Stage::Walking;
    if (m_tick > 1 && stepsInATick * (m_tick - 1) <= mostStepsWalked) {
        std::vector<int> any(log->program().statements().size());
        std::iota(any.begin(), any.end(), 0);
        return stepper.goToStatements(1, any);
    }
    stepper.setCursor(Stepper::Cursor{m_goal.part, std::max(0, m_goal.step - mostStepsWalked)});
}

void RunWalk::walk(Stepper& stepper) {
    const Place here{stepper.tick(), stepper.cursor()};
    const bool isThere = here.first > m_tick || here == Place{m_tick, m_goal};
    if (isThere || !here.second || (m_left && *m_left != here)) return stop();
    if (!m_left) {
        m_left = here;
        return m_pace.start(timeToReadAStep);
    }
    m_left.reset();
    stepper.move(Stepper::Move::Into);
    m_pace.start(lookForArrival);
}

} // namespace palanca

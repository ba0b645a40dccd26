#include "studio/inside/ValueHistory.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Tick ticksSampledAtOnce = 60 * ticksPerSecond;
constexpr Tick ticksBetweenSamplesInPlay = 4;

} // namespace

ValueHistory::ValueHistory(Tracer& tracer, Stepper& stepper)
    : m_tracer(tracer), m_stepper(stepper), m_session(tracer.session()) {
    connect(&tracer, &Tracer::restarted, this, &ValueHistory::restart);
    connect(&tracer, &Tracer::moved, this, &ValueHistory::work);
    connect(&tracer, &Tracer::discarded, this, [this](Tick from) {
        m_plain.forgetFrom(from);
        m_traced.forgetFrom(from);
        if (m_faultsAt >= from) m_faultsAt.reset();
        for (auto& [path, series] : m_pins) {
            series.upTo = std::min(series.upTo, from - 1);
            while (!series.points.empty() && series.points.back().tick >= from)
                series.points.pop_back();
        }
        if (m_search && m_search->end >= from) endSearch(Finding::CannotTell);
    });
}

void ValueHistory::pin(const QString& path) {
    m_pins.try_emplace(path);
    updateNeed();
    work();
}

void ValueHistory::unpin(const QString& path) {
    m_pins.erase(path);
    updateNeed();
}

void ValueHistory::updateNeed() {
    m_tracer.need(Tracer::Need::History, !m_pins.empty() || m_search);
}

void ValueHistory::restart() {
    m_plain.reset({});
    m_traced.reset({});
    if (m_tracer.program()) {
        m_plain.reset(m_session.built()->library);
        m_traced.reset(m_tracer.program()->library());
    }
    m_isAsking = false;
    m_faultsAt.reset();
    QStringList paths;
    for (auto& [path, series] : m_pins) {
        series = {};
        paths << path;
    }
    for (const QString& path : paths) emit seriesChanged(path);
    if (m_search) endSearch(Finding::CannotTell);
}

void ValueHistory::goToLastChange(const trace::Value& value) {
    cancelSearch();
    m_session.pause();
    if (!m_tracer.isReady()) return emit searchEnded(Finding::CannotTell);
    std::vector<trace::Probe> probes = trace::probesFor(*m_tracer.program(), value);
    if (probes.empty()) return emit searchEnded(Finding::CannotTell);

    Tick end = m_tracer.moment().tick;
    if (const trace::SharedStepLog update = m_stepper.log(trace::Part::Update)) {
        const std::optional<Stepper::Cursor> cursor = m_stepper.cursor();
        const bool isInUpdate = cursor && cursor->part == trace::Part::Update;
        if (!isInUpdate && update->isCut()) return emit searchEnded(Finding::CannotTell);
        const int step =
            update->lastToChange(value.path(), isInUpdate ? cursor->step : update->size());
        if (step >= 0) {
            m_stepper.setCursor(Stepper::Cursor{trace::Part::Update, step});
            return emit searchEnded(Finding::Found);
        }
        end = m_stepper.tick() - 1;
    }
    m_search = Search{value.path(), std::move(probes), end};
    updateNeed();
    work();
}

void ValueHistory::cancelSearch() {
    m_search.reset();
    m_searchNumber++;
    updateNeed();
}

void ValueHistory::endSearch(Finding finding) {
    cancelSearch();
    emit searchEnded(finding);
}

/// A search comes first, and then the pin that is furthest behind.
void ValueHistory::work() {
    if (m_isAsking || !m_tracer.isReady()) return;
    if (m_search) return extendSearch();
    const Tick due = lastTick() - (m_session.isPlaying() ? ticksBetweenSamplesInPlay : 1);
    const auto behind = std::ranges::min_element(m_pins, {}, [](const auto& pin) {
        return std::pair(pin.second.isUnknown, pin.second.upTo);
    });
    if (behind == m_pins.end() || behind->second.isUnknown || behind->second.upTo > due) return;
    const QString path = behind->first;
    if (const auto probe = trace::NumberProbe::to(*m_tracer.program(), path))
        return extend(path, *probe);
    behind->second.isUnknown = true;
    emit seriesChanged(path);
    work();
}

Tick ValueHistory::lastTick() const {
    return m_faultsAt ? std::min(*m_faultsAt - 1, m_session.end()) : m_session.end();
}

void ValueHistory::extend(const QString& path, const trace::NumberProbe& probe) {
    const Tick from = m_pins[path].upTo + 1;
    const Tick to = std::min(lastTick(), from + ticksSampledAtOnce);
    sample({from, to, {probe.probe}}, [=, this](const trace::RunPlayer::Outcome& outcome) {
        if (outcome.fault) m_faultsAt = std::clamp(outcome.fault->tick, from, to);
        const auto* answer = outcome.as<trace::Sampled>();
        const auto pinned = m_pins.find(path);
        if (!answer || pinned == m_pins.end() || pinned->second.upTo + 1 != from) return;
        std::vector<Point>& points = pinned->second.points;
        for (const trace::Sampled::Reading& reading : answer->readings) {
            const std::optional<double> number = probe.numberIn(*m_tracer.program(), reading);
            if (points.empty() || points.back().number != number)
                points.push_back({std::clamp(reading.tick, from, to), number});
        }
        pinned->second.upTo = to;
        emit seriesChanged(path);
    });
}

/// Each stretch starts where the last ended, so that its first reading is never news.
void ValueHistory::extendSearch() {
    if (m_search->upTo >= m_search->end) {
        if (m_search->latest) m_stepper.goToChange(*m_search->latest, m_search->path);
        return endSearch(m_search && m_search->latest ? Finding::Found : Finding::NeverChanged);
    }
    const Tick to = std::min(m_search->end, m_search->upTo + ticksSampledAtOnce);
    sample({m_search->upTo, to, m_search->probes},
           [this, to, number = m_searchNumber](const trace::RunPlayer::Outcome& outcome) {
               if (number != m_searchNumber) return;
               if (outcome.fault) return endSearch(Finding::CannotTell);
               const auto* answer = outcome.as<trace::Sampled>();
               if (!answer) return;
               if (answer->readings.size() > 1)
                   m_search->latest = std::clamp(answer->readings.back().tick, 0, to);
               m_search->upTo = to;
               emit searchProgressed(double(to) / m_search->end);
           });
}

void ValueHistory::sample(trace::Sample question, trace::RunPlayer::Listener take) {
    trace::RunPlayer& player = question.probes.front().isGlobal ? m_traced : m_plain;
    const Tick last = question.to;
    m_isAsking = true;
    player.ask(m_session.run(), last, {}, std::move(question),
               [this, take = std::move(take)](const trace::RunPlayer::Outcome& outcome) {
                   m_isAsking = false;
                   take(outcome);
                   work();
               });
}

} // namespace palanca

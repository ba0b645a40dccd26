#include "studio/Traces.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr Tick mostTraceSamples = 600;

Tick traceStrideFor(Tick end) { return end / (mostTraceSamples / 2) + 1; }

} // namespace

Traces::Traces(const Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::pastChanged, this, &Traces::startOver);
    connect(&session, &Session::advancing, this, &Traces::onAdvancing);
    connect(&session, &Session::frameChanged, this, &Traces::onFrame);
    connect(&m_survey, &RunSurvey::finished, this, &Traces::onSurveyed);
    startOver();
}

std::vector<QPointF> Traces::of(const std::string& name) const {
    std::vector<QPointF> points;
    for (const RunSurvey::Sample& sample : m_samples) {
        const auto number = std::ranges::find(sample.numbers, name, &Report::Number::name);
        if (number != sample.numbers.end() && std::isfinite(number->value))
            points.emplace_back(sample.tick, number->value);
    }
    return points;
}

/// A dragged number changes too often to survey. Its text's own build comes once it rests.
void Traces::startOver() {
    m_runId = m_session.run().id;
    m_stride = traceStrideFor(m_session.end());
    m_samples.clear();
    m_survey.cancel();
    if (m_session.built() && m_session.end() > 0 && !m_session.built()->library.draggedNumber)
        m_survey.start(m_session.built()->library, m_session.run(), m_session.view(), m_stride);
}

void Traces::onAdvancing() {
    const bool tooCoarse = m_stride > 4 * traceStrideFor(m_session.end()); // after a long rewind
    if (tooCoarse || m_runId != m_session.run().id) startOver();
    m_survey.forgetAfter(m_runId, m_session.tick());
    while (!m_samples.empty() && m_samples.back().tick > m_session.tick()) m_samples.pop_back();
}

void Traces::onFrame(const Frame& frame) {
    if (m_runId != m_session.run().id) startOver();
    if (!m_samples.empty() && frame.tick < m_samples.back().tick + m_stride) return;
    m_samples.push_back({frame.tick, frame.report.numbers});
    if (m_samples.size() <= mostTraceSamples) return;
    const std::size_t kept = (m_samples.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; i++) m_samples[i] = std::move(m_samples[2 * i]);
    m_samples.resize(kept);
    m_stride *= 2;
}

void Traces::onSurveyed(const RunSurvey::Findings& findings) {
    std::erase_if(m_samples,
                  [&](const RunSurvey::Sample& sample) { return sample.tick <= findings.upTo; });
    m_samples.insert(m_samples.begin(), findings.samples.begin(), findings.samples.end());
    emit changed();
}

} // namespace palanca

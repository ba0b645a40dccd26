#include "studio/inside/ValuesInView.h"

#include "engine/trace/Changes.h"
#include "engine/trace/Path.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Tick ticksAChangeStandsOut = ticksPerSecond / 3; // and at most twice that

std::vector<trace::Value> gameAndGlobalsIn(const trace::Scope& scope) {
    std::vector<trace::Value> values = scope.globals();
    if (scope.game().type() != 0) values.insert(values.begin(), scope.game()); // it may have none
    return values;
}

std::optional<trace::Value> partCalled(const trace::Value& whole, const QString& piece) {
    if (!piece.startsWith('[')) return whole.member(piece);
    const int index = piece.sliced(1).chopped(1).toInt();
    if (index < 0 || index >= whole.childCount()) return std::nullopt;
    const trace::Value item = whole.child(index);
    return item.name() == piece ? std::optional(item) : std::nullopt;
}

/// Scope::find() would give a local variable that has the same name.
std::optional<trace::Value> findPastLocals(const trace::Scope& scope, const QString& path) {
    const QStringList pieces = trace::piecesOf(path);
    const std::vector<trace::Value> roots = gameAndGlobalsIn(scope);
    const auto root = std::ranges::find(roots, pieces.value(0), &trace::Value::name);
    if (root == roots.end()) return std::nullopt;
    std::optional<trace::Value> value = *root;
    for (qsizetype i = 1; i < pieces.size() && value; i++) value = partCalled(*value, pieces[i]);
    return value;
}

} // namespace

ValuesInView::ValuesInView(Tracer& tracer, const Stepper& stepper)
    : m_tracer(tracer), m_stepper(stepper) {
    connect(&tracer, &Tracer::valuesChanged, this, &ValuesInView::onValues);
    connect(&tracer, &Tracer::restarted, this, &ValuesInView::forgetRecent);
    connect(&stepper, &Stepper::changed, this, &ValuesInView::onStep);
    tracer.setWatching(true);
    onStep();
}

ValuesInView::~ValuesInView() {
    blockSignals(true);
    m_tracer.setWatching(false);
}

const std::optional<trace::Scope>& ValuesInView::now() const {
    return m_afterStep ? m_afterStep : m_tracer.values();
}

std::vector<trace::Value> ValuesInView::all() const {
    return now() ? gameAndGlobalsIn(*now()) : std::vector<trace::Value>();
}

std::optional<trace::Value> ValuesInView::find(const QString& path) const {
    return now() ? findPastLocals(*now(), path) : std::nullopt;
}

bool ValuesInView::hasJustChanged(const trace::Value& value) const {
    const std::optional<trace::Scope>& scope = m_beforeStep ? m_beforeStep : m_recent;
    if (!scope) return m_tracer.hasJustChanged(value);
    const std::optional<trace::Value> earlier = findPastLocals(*scope, value.path());
    return !earlier || (earlier->type() == value.type() && trace::differ(*earlier, value));
}

void ValuesInView::onValues() {
    const Session& session = m_tracer.session();
    if (!session.isPlaying()) {
        forgetRecent();
    } else if (!m_nextRecent || session.tick() >= m_nextRecentTick + ticksAChangeStandsOut) {
        m_recent = std::exchange(m_nextRecent, m_tracer.values());
        m_nextRecentTick = session.tick();
    }
    emit changed();
}

void ValuesInView::onStep() {
    m_beforeStep.reset();
    m_afterStep.reset();
    if (const std::optional<Stepper::Cursor>& cursor = m_stepper.cursor()) {
        const trace::SharedStepLog log = m_stepper.log(cursor->part);
        m_beforeStep = log->scope(cursor->step, trace::StepLog::When::Before);
        m_afterStep = log->scope(cursor->step, trace::StepLog::When::After);
    }
    emit changed();
}

void ValuesInView::forgetRecent() {
    m_recent.reset();
    m_nextRecent.reset();
}

} // namespace palanca

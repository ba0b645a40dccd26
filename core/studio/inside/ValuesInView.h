#pragma once

#include "studio/inside/Stepper.h"

namespace palanca {

/// `Game` and the globals as the tick in view ended or, while stepping, once the line at the cursor
/// has run. The tracer keeps up with the values for as long as this exists.
class ValuesInView : public QObject {
    Q_OBJECT

public:
    ValuesInView(Tracer& tracer, const Stepper& stepper);
    ~ValuesInView() override;

    /// `game`, and then the globals. None until they have come.
    std::vector<trace::Value> all() const;
    /// By its trace::Value::path(), whatever the function in view means by those names.
    std::optional<trace::Value> find(const QString& path) const;
    /// In the line at the cursor, or else in the paused tick, or in play in the last half second or
    /// so, which is long enough to be noticed.
    bool hasJustChanged(const trace::Value& value) const;

signals:
    void changed();

private:
    void onValues();
    void onStep();
    void forgetRecent();
    const std::optional<trace::Scope>& now() const;

    Tracer& m_tracer;
    const Stepper& m_stepper;
    std::optional<trace::Scope> m_beforeStep;
    std::optional<trace::Scope> m_afterStep;
    std::optional<trace::Scope> m_recent;
    std::optional<trace::Scope> m_nextRecent;
    Tick m_nextRecentTick = 0;
};

} // namespace palanca

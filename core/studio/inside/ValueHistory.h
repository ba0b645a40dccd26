#pragma once

#include "engine/trace/Probes.h"
#include "studio/inside/Stepper.h"

namespace palanca {

/// The past of a value in `Game` or in a global, which is known by its trace::Value::path(). What
/// is in `Game` is read from the build that plays, which replays several times as fast as a traced
/// one.
class ValueHistory : public QObject {
    Q_OBJECT

public:
    /// A number from this tick until the next point's; nothing while its list does not reach it.
    struct Point {
        Tick tick = 0;
        std::optional<double> number;
    };
    struct Series {
        std::vector<Point> points;
        Tick upTo = -1;         ///< it grows until this is the end of the run
        bool isUnknown = false; ///< the present code has no such number
    };
    enum class Finding { Found, NeverChanged, CannotTell };

    ValueHistory(Tracer& tracer, Stepper& stepper);

    /// A pin lasts through edits and new runs.
    void pin(const QString& path);
    void unpin(const QString& path);
    const std::map<QString, Series>& pins() const { return m_pins; }

    /// Takes the stepper to the line that last changed it, before the cursor if there is one. In
    /// earlier ticks, a change counts if it lasted until its tick ended. Abandons any other search.
    void goToLastChange(const trace::Value& value);
    void cancelSearch();
    bool isSearching() const { return m_search.has_value(); }

signals:
    void seriesChanged(const QString& path);
    void searchProgressed(double fraction);
    void searchEnded(palanca::ValueHistory::Finding finding);

private:
    struct Search {
        QString path;
        std::vector<trace::Probe> probes;
        Tick end = 0;
        Tick upTo = 0;
        std::optional<Tick> latest{};
    };

    Tick lastTick() const;
    void restart();
    void updateNeed();
    void work();
    void extendSearch();
    void extend(const QString& path, const trace::NumberProbe& probe);
    void endSearch(Finding finding);
    void sample(trace::Sample question, trace::RunPlayer::Listener take);

    Tracer& m_tracer;
    Stepper& m_stepper;
    Session& m_session;
    trace::RunPlayer m_plain;
    trace::RunPlayer m_traced;
    bool m_isAsking = false;
    std::optional<Tick> m_faultsAt;
    std::map<QString, Series> m_pins;
    std::optional<Search> m_search;
    int m_searchNumber = 0;
};

} // namespace palanca

#pragma once

#include "engine/trace/LineIndex.h"
#include "studio/inside/Stepper.h"

namespace palanca {

/// Which lines are running, and at which moments of the run each has. While it is active it indexes
/// the run as that is played. A past that it did not see, as after an edit, is indexed in the
/// background: first every `update`, which is quick, and then every `inspect` and `draw`.
class LineActivity : public QObject {
    Q_OBJECT

public:
    /// How much of a line ran. Of `if (hit) lives--;` it is Partly while `hit` is false.
    enum class Ran { Partly, Wholly };
    /// For a line of that kind: when any of it ran, or when its innermost statement did.
    enum class Extent { AnyOfIt, Innermost };

    LineActivity(Tracer& tracer, Stepper& stepper);

    /// Making it inactive also cancels the indexing.
    void setActive(bool active);

    /// In the ticks since the last frame, or paused, in the tick in view. Only those that ran.
    const std::map<int, Ran>& justRan() const { return m_justRan; }
    /// The lines with code that have not run in this run. It is empty while that is not known.
    std::vector<int> neverRan() const;
    /// What kept out a line, or the inner part of one. Nothing if all of it has run.
    std::optional<trace::Hindrance> hindranceOf(int line) const;

    /// As far as they have been indexed.
    std::vector<trace::TickRange> moments(int line, Extent extent = Extent::AnyOfIt) const;
    /// From 0 to 1: how much of the run has been indexed, for `update` alone or for everything.
    double updateProgress() const;
    double progress() const;
    /// The tick that could not be followed, and before which the index ends.
    std::optional<Tick> lostAt() const { return m_faultsAt; }
    /// Pauses at the line, in the nearest other tick in which it ran. False if there is none.
    bool goToNext(int line, Extent extent = Extent::AnyOfIt);
    bool goToPrevious(int line, Extent extent = Extent::AnyOfIt);

    /// Play pauses at this line, the next time that it runs and every time after. 0 is no line.
    void setPauseLine(int line, Extent extent = Extent::AnyOfIt);

signals:
    void justRanChanged();
    /// Moments, progress, and the lines that never ran. In play it comes with every frame.
    void indexChanged();

private:
    std::vector<int> statementsOf(int line, Extent extent) const;
    Tick lastTick() const;
    bool isIndexed() const;
    void restart();
    void setJustRan(std::map<int, Ran> lines);
    void onCovered(const trace::Cover& asked, const trace::Covered& answer, bool isWhatIf);
    void pauseIfDue(const trace::Covered& answer);
    void addToIndex(const trace::Cover& asked, const trace::Covered& answer);
    void indexMore();

    Tracer& m_tracer;
    Stepper& m_stepper;
    Session& m_session;
    trace::RunPlayer m_indexer;
    bool m_isActive = false;
    bool m_isAsking = false;
    bool m_hasLeftTitle = false;
    std::optional<Tick> m_faultsAt;
    std::optional<trace::LineIndex> m_index;
    /// The tracer's latest answers, for when the index has caught up with them.
    std::deque<std::pair<trace::Cover, trace::Covered>> m_ahead;
    std::map<int, Ran> m_justRan;

    int m_pauseLine = 0;
    Extent m_pauseExtent = Extent::AnyOfIt;
    Tick m_pausesAfter = 0;
};

} // namespace palanca

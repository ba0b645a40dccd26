#pragma once

#include "engine/run/RunSurvey.h"
#include "engine/run/Session.h"
#include "studio/TimeScale.h"
#include "system/Languages.h"

#include <QCoreApplication>

#include <map>

namespace palanca {

/// Something that is worth finding again on the timeline.
struct Moment {
    Q_DECLARE_TR_FUNCTIONS(Moment)

public:
    enum class Kind { Marked, Tuned, Ending, Crash }; ///< the later, the more it matters

    Kind kind = Kind::Marked;
    Session::Place place{};
    Bilingual name{}; ///< the game's words for it, or the constant's name
    double value = 0; ///< that the constant was left at

    QString describe(Language language) const;
};

/// The moments of a session's runs. It gathers them as they are played, and replays a run in the
/// background when a new build or an opened recording gives it another past.
class Moments : public QObject {
    Q_OBJECT

public:
    explicit Moments(const Session& session, QObject* parent = nullptr);

    const std::vector<Moment>& all() const;
    /// For each run. A title screen is known only if it was played in this session.
    std::vector<TicksInPlay> inPlay() const;

signals:
    /// For a change that came with no frame.
    void changed();

private:
    struct Log {
        std::vector<Mark> marks;
        Tick titleUntil = 0;
        std::optional<Tick> ending;
        bool needsSurvey = false;
    };

    void onAdvancing();
    void onFrame(const Frame& frame);
    void onPastChanged();
    void surveyLater(const Run& run);
    void surveyNext();
    void onSurveyed(const RunSurvey::Findings& findings);
    void collect(std::size_t index, std::vector<Moment>& moments) const;

    const Session& m_session;
    RunSurvey m_survey;
    std::map<int, Log> m_logs;         ///< by the run's id
    std::optional<Tick> m_playingFrom; ///< while the frame to come is played for the first time
    Assignments m_values;              ///< of the last tick that was played
    mutable std::optional<std::vector<Moment>> m_all;
};

} // namespace palanca

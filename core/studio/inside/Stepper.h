#pragma once

#include "engine/trace/Turns.h"
#include "studio/inside/Tracer.h"

#include <QTimer>

namespace palanca {

/// While the game is paused or has crashed: the record of its tick, and a cursor in it. Moving the
/// cursor past either end moves the session to the next tick or the one before.
class Stepper : public QObject {
    Q_OBJECT

public:
    using Part = trace::Part;
    /// A step of one of the tick's logs.
    struct Cursor {
        Part part = Part::Update;
        int step = 0;
        bool operator==(const Cursor&) const = default;
    };
    enum class Move {
        Into,     ///< to the next line that runs, in whichever function
        Over,     ///< to the next in this call, or else past its end
        Out,      ///< to the next after this call
        Back,     ///< to the line that ran last, in whichever function
        BackOver, ///< to the one before in this call, or else to its caller
        BackOut,  ///< to its caller
    };

    explicit Stepper(Tracer& tracer);

    void setActive(bool active);
    bool isActive() const { return m_isActive; }

    /// The session's, or at a crash the one that never finished.
    Tick tick() const { return m_moment.tick; }
    /// Null in play, and until it has come: the update's comes first.
    trace::SharedStepLog log(Part part) const;
    /// Some log, or some move of the cursor, is still to come.
    bool isBusy() const;
    /// Sliders have moved since this tick was played, and the logs show what it would do with them.
    bool isWhatIf() const { return !m_moment.whatIf.empty(); }
    /// That a part was too long to record, or could not be; otherwise empty.
    QString notice() const;

    /// Nothing until stepping starts. A crash puts it on its step, and a failed check's moment on
    /// the last step that changed `Game`. If there is one, its part has a log.
    const std::optional<Cursor>& cursor() const { return m_cursor; }
    /// With no cursor, forwards is to the update's first step and backwards to its last. Each of
    /// these pauses the game, and makes this active.
    void move(Move move);
    /// Such as a turn from trace::turnsAround(), or a caller from StepLog::chain().
    void setCursor(std::optional<Cursor> cursor);
    /// To that tick, and to the first time that one of these statements ran in it.
    void goToStatements(Tick tick, std::vector<int> statements);
    /// To that tick, and to the last line of its update that changed the value with this path.
    void goToChange(Tick tick, const QString& path);

    /// By line: the step whose changes and truth belong beside it, and whose scope a hover reads.
    std::map<int, Cursor> stepsInView() const;
    /// With the cursor in `draw`: what has been drawn once its line has run.
    std::optional<DrawList> pictureSoFar() const;

signals:
    /// The logs or the cursor.
    void changed();

private:
    /// Where the cursor goes once the logs that it needs have come.
    struct Goal {
        enum class Kind { First, Last, LastOuter, Statements, Change, Crash, Same };
        Kind kind = Kind::First;
        Tick tick = 0;
        Part part = Part::Update;
        std::vector<int> statements{};
        QString path{};
        int line = 0; ///< for Same, with how many times it had run before
        int occurrence = 0;
        QByteArray compiled{}; ///< whose line that is
    };
    using Key = std::pair<Tick, Part>;

    Tracer::Moment wantedMoment() const;
    int functionAt(Cursor cursor) const;
    void refresh();
    bool waitsForRest(const Tracer::Moment& wanted);
    void arrive(const Tracer::Moment& moment);
    void keepPlace();
    void clear();
    void fetchNext();
    void onRecorded(Key key, const trace::RunPlayer::Outcome& outcome);
    bool isKnown(Part part) const { return m_logs.contains({tick(), part}); }
    bool reaches(Part part) const;

    // In StepperMoves.cpp.
    void aim(Goal goal);
    void settle();
    void makeMove(Move move);
    bool reachGoal();
    static int stepFor(const Goal& goal, const trace::StepLog& log);
    void leave(Goal::Kind kind, Part part);

    Tracer& m_tracer;
    Session& m_session;
    bool m_isActive = false;
    bool m_isShowing = false;
    bool m_hasLeftFault = false; ///< by stepping back from it
    bool m_isAsking = false;
    int m_edition = 0; ///< of what the logs were made from
    Tracer::Moment m_moment;
    Tracer::Moment m_lastWanted;
    QTimer m_rest;
    bool m_isBeingDragged = false;
    /// This tick's, and the two that a step can reach from it. A null one could not be made.
    std::map<Key, trace::SharedStepLog> m_logs;
    QString m_trouble;
    std::optional<Cursor> m_cursor;
    std::optional<Goal> m_goal;
    std::deque<Move> m_moves;
};

} // namespace palanca

#pragma once

#include "compile/mistakes/FixTrial.h"
#include "studio/OpenGame.h"

namespace palanca {

/// Decides what the code pane says about the build and the run, and when.
class Feedback : public QObject {
    Q_OBJECT

public:
    enum class Tone { Quiet, Warning, Error };

    /// Goes under a line of the document's present text.
    struct Note {
        Tone tone = Tone::Error;
        int line = 0;
        std::optional<TextSpan> span; ///< without one, the whole line is meant
        QString text;                 ///< with its code between backticks
    };

    /// The one thing that matters most. Its text is empty when all is well.
    struct Headline {
        Tone tone = Tone::Quiet;
        QString text;
        int line = 0;           ///< of the note that it repeats, if any
        std::size_t offset = 0; ///< where on that line; 0 if that is not known
        QString fixLabel;       ///< once a trial build has proved the fix
        QString compilerWords;
        bool offersBuild = false;
        bool offersDismissal = false;
    };

    Feedback(OpenGame& game, QObject* parent);

    /// The learner typed on one line, and the caret is now on another or the same.
    void noteTyping(int line, int caretLine);
    void noteCaret(int line);
    /// The learner asked for a build, or left the editor.
    void stopHoldingBack();

    std::vector<Note> notes() const;
    Headline headline() const;
    /// Of the headline's problem, as one undo step. False if it has none.
    bool applyFix();
    /// The headline's warning, for as long as its line reads as it does.
    void dismiss();

signals:
    void changed();
    /// The game has just stopped on this line.
    void stoppedAt(int line);

private:
    void onSessionChanged();
    bool isHoldingBack() const;
    const Problem* firstProblem() const;
    void tryFix();
    int faultLine() const;
    Headline runHeadline() const;
    void forgetPause();

    SourceDocument& m_document;
    LiveBuild& m_build;
    Session& m_session;
    LiveNotes& m_notes;
    FixTrial m_trial{this};
    QTimer m_trialDue;
    std::optional<Problem> m_tried; ///< in the present text
    bool m_fixWorks = false;
    int m_caretLine = 0;
    int m_typingLine = 0;
    bool m_lineIsFresh = false; ///< the caret came to it by Enter, and nothing is typed on it yet
    bool m_hasFault = false;
    // Why the game paused itself, until it moves on or the code changes.
    std::optional<Tick> m_stoppedBeforeEnding;
    std::optional<Fault> m_botFault;
};

} // namespace palanca

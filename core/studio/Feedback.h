#pragma once

#include "studio/LiveBuild.h"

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
        QString text;
    };

    /// The one thing that matters most. Its text is empty when all is well.
    struct Headline {
        Tone tone = Tone::Quiet;
        QString text;
        int line = 0;           ///< of the note that it repeats, if any
        std::size_t offset = 0; ///< where on that line; 0 if that is not known
        QString fixLabel;
        QString compilerWords;
        bool offersBuild = false;
    };

    Feedback(SourceDocument& document, LiveBuild& build, Session& session, QObject* parent);

    /// The learner typed on one line, and the caret is now on another or the same.
    void noteTyping(int line, int caretLine);
    void noteCaret(int line);
    /// The learner asked for a build, or left the editor.
    void stopHoldingBack();

    std::vector<Note> notes() const;
    Headline headline() const;
    /// Of the headline's problem, as one undo step. False if it has none.
    bool applyFix();

signals:
    void changed();
    /// The game has just stopped on this line.
    void stoppedAt(int line);

private:
    void onSessionChanged();
    bool isHoldingBack() const;
    const Problem* firstProblem() const;
    int faultLine() const;
    Headline runHeadline() const;
    void forgetPause();

    SourceDocument& m_document;
    LiveBuild& m_build;
    Session& m_session;
    int m_typingLine = 0;
    bool m_lineIsFresh = false; ///< the caret came to it by Enter, and nothing is typed on it yet
    bool m_hasFault = false;
    // Why the game paused itself, until it moves on or the code changes.
    std::optional<Tick> m_stoppedBeforeEnding;
    std::optional<Fault> m_botFault;
};

} // namespace palanca

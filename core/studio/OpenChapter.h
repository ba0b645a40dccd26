#pragma once

#include "content/game/CourseFolder.h"
#include "content/workspace/Progress.h"

namespace palanca {

class OpenGame;

/// An open game as a chapter of its course: what it starts from, and what follows it.
class OpenChapter {
    Q_DECLARE_TR_FUNCTIONS(OpenChapter)

public:
    /// Nothing for a game that is no chapter.
    static std::optional<OpenChapter> of(OpenGame& game);

    /// Brings along the learner's own code, if they finished the code of the chapter before and
    /// have done nothing in this one yet.
    Failure begin();
    /// The code that it replaces goes to the history.
    Failure startFrom(Progress::Start start);

    /// Markdown for the first page, with a link `start:own` or `start:sound`; empty if there is no
    /// choice to make.
    QString opening() const;
    /// Markdown for the last page of the course, with a link `chapter:own`.
    static QString closing();
    /// Nothing after the last.
    std::optional<GameFolder> next() const;
    const CourseFolder& course() const { return m_course; }

private:
    struct EarlierWork {
        std::string code; ///< with this chapter's new lines
        bool isFinished = false;
    };

    OpenChapter(OpenGame& game, CourseFolder course);
    std::optional<EarlierWork> earlierWork() const;

    OpenGame* m_game;
    CourseFolder m_course;
    std::size_t m_index;
};

} // namespace palanca

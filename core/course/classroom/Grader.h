#pragma once

#include "course/classroom/Examiner.h"
#include "course/classroom/GradeBook.h"

namespace palanca {

/// Turns what a learner sent into their row. It blocks, and several threads may use one at once.
class Grader {
    Q_DECLARE_TR_FUNCTIONS(Grader)

public:
    Grader(GradeBook book, Language language, const Sandbox& sandbox)
        : m_book(std::move(book)), m_language(language), m_examiner(language, sandbox) {}

    /// Whatever is wrong with the work goes into its notes.
    Grade grade(const Sender& sender);

private:
    Grade unread(const Sender& sender, const Error& why) const;
    void listOwnGames(Grade& grade, const HandIn& work) const;
    void noteAssignment(Grade& grade, const HandIn& work) const;

    const GradeBook m_book;
    const Language m_language;
    Examiner m_examiner;
};

} // namespace palanca

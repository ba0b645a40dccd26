#pragma once

#include "course/exercise/TaskCode.h"

namespace palanca {

/// The lines of an `order` task. Their order is kept nowhere but in the learner's code.
class LinesToOrder {
    Q_DECLARE_TR_FUNCTIONS(LinesToOrder)

public:
    static constexpr qsizetype most = 12;

    static Result<LinesToOrder> of(const TaskCode& code, const Exercises& exercises,
                                   const QString& id);

    /// The source with the lines shuffled into their place, the same way every time.
    Result<std::string> putInto(const std::string& source) const;
    /// As the source has them, indented from the first; none unless they are all there, together.
    QStringList in(const std::string& source) const;
    /// The line of the source, from 1, that has the first of them; 0 if they are not there.
    int firstLineIn(const std::string& source) const;
    /// The source with one of them moved to another place among them, both from 0.
    std::string moved(const std::string& source, int from, int to) const;

private:
    /// The places of the lines in the source, from 0, between which there are only empty ones.
    QList<qsizetype> placesIn(const QStringList& source) const;
    std::string arranged(const std::string& source, const QStringList& order) const;
    QStringList shuffled() const;

    QStringList m_lines; ///< in the solution's order, with no indentation
    std::string m_sound;
    std::string m_solved;
    int m_depth = 0; ///< in braces, at the first
};

} // namespace palanca

#pragma once

#include "course/setwork/SetWork.h"

#include <QDir>

namespace palanca {

/// Puts the teacher's lessons of one assignment in a learner's workspace. The chapters of a course
/// go in one course's folder, beside those that earlier assignments brought.
class AssignedLessons {
public:
    AssignedLessons(const QDir& assigned, const SetWork& work)
        : m_assigned(assigned), m_work(work) {}

    /// A path from the assignments' folder. `folders` has those of its other lessons, by their ids.
    QString folderFor(const SetWork::Part& lesson, const std::map<QString, QString>& folders) const;
    Failure unpack(const SetWork::Part& lesson, const QString& folder) const;

private:
    QString courseFolderFor(const SetWork::Part& chapter,
                            const std::map<QString, QString>& folders) const;
    Failure listInCourse(const SetWork::Part& chapter, const QString& folder) const;

    QDir m_assigned;
    const SetWork& m_work;
};

} // namespace palanca

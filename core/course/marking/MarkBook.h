#pragma once

#include "course/marking/Marks.h"
#include "system/Result.h"

namespace palanca {

/// Whose marks they are, in a way that holds from one download to the next.
struct PupilId {
    /// The name is never enough. It takes a trace in common or, if either has none, a place.
    bool isSameAs(const PupilId& other) const;

    /// What names their row, whatever its capitals and spaces.
    QString key;
    /// What only their hand-ins have, and later ones keep: the names of the versions that passed
    /// an exercise, the ids of their own games, and their number on the learning platform.
    QStringList traces{};
    /// Where their work was found, by the download's name and their own in it.
    QStringList places{};
};

/// All of a teacher's marks and rubrics. They lie in the teacher's workspace and not beside the
/// download, which may be a ZIP, and may be deleted and fetched again.
struct MarkBook {
    struct Entry {
        QString file; ///< its name in the folder
        PupilId pupil{};
        Marks marks{};
    };

    static constexpr const char* rubricsFile = "rubrics.json";

    /// It changes nothing on the disk.
    static MarkBook read(const QString& workspaceFolder);

    /// Empty for someone who has none.
    Marks marksOf(const PupilId& pupil) const;
    /// Where that pupil is among the entries, or their count.
    std::size_t indexOf(const PupilId& pupil) const;
    /// That assignment's, or else the one edited last, or else the usual one. The id is empty when
    /// grading by no assignment.
    Rubric rubricFor(const QString& setWorkId) const;

    std::vector<Entry> entries{};
    std::map<QString, Rubric> rubrics{}; ///< by the assignment's id
    std::optional<Rubric> latestRubric{};
    std::vector<Error> unread{}; ///< about the files that could not be understood
};

} // namespace palanca

#pragma once

#include "course/classroom/GradeBook.h"
#include "system/Csv.h"

#include <functional>

namespace palanca {

/// A class's table for a spreadsheet. docs/grading.md lists the columns.
class GradeCsv {
    Q_DECLARE_TR_FUNCTIONS(GradeCsv)

public:
    static QByteArray of(const GradeBook& book, const MarkBook& marks, Language language,
                         Csv::Separator separator);

private:
    /// What one line of the table is made from.
    struct Row {
        const Grade& grade;
        Marks teachers;
    };
    struct Column {
        QString heading;
        std::function<QString(const Row&)> cell;
    };
    /// One exercise, wherever it is in a row.
    struct Place {
        const ExerciseMark& in(const Row& row) const { return row.grade.marks[game][index]; }

        std::size_t game;
        std::size_t index;
        const Exercise* exercise;
        QString name;
    };

    GradeCsv(const GradeBook& book, Language language, Csv::Separator separator);

    void addLearner();
    void addResults();
    void addHelp();
    void addCredit();
    void addBriefGames();
    void addTasksByHand();
    void addOwnGame(const Rubric& rubric);
    void add(const QString& heading, std::function<QString(const Row&)> cell);
    void addNumber(const QString& heading, std::function<std::optional<double>(const Row&)> value);

    const GradeBook& m_book;
    Language m_language;
    Csv m_csv;
    std::vector<Place> m_checked; ///< those that have columns of their own
    std::vector<Place> m_byHand;
    std::vector<Column> m_columns;
};

} // namespace palanca

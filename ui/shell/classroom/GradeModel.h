#pragma once

#include "course/classroom/GradeBook.h"

#include <QAbstractTableModel>

namespace palanca {

/// A class's table for one game at a time: the total, that game's exercises, and the notes.
class GradeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const GradeBook& book() const { return m_book; }
    void reset(GradeBook book);
    void add(const Grade& grade);
    void showGame(std::size_t judge);
    const Judge& judge() const { return m_book.judges.at(m_judge); }

    /// All that is known about a cell, in sentences.
    QString details(const QModelIndex& cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Grade& gradeAt(int row) const { return m_book.rows.at(std::size_t(row)); }
    /// Both are null for a column that is not an exercise's.
    const Exercise* exerciseAt(int column) const;
    const ExerciseMark* markAt(const QModelIndex& cell) const;
    QString textOf(const QModelIndex& cell) const;

    GradeBook m_book;
    std::size_t m_judge = 0;
};

} // namespace palanca

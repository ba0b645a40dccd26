#pragma once

#include "course/classroom/GradeBook.h"

#include <QAbstractTableModel>

namespace palanca {

/// A class's table, a page at a time: the total, some marks, and the notes. There is a page for
/// each game's exercises, and a last one for the learners' own games.
class GradeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GradeModel(const MarkBook& marks, QObject* parent);

    const GradeBook& book() const { return m_book; }
    void reset(GradeBook book);
    void add(const Grade& grade);

    QStringList pageTitles() const;
    void showPage(std::size_t page);
    /// The name of that learner's game on this page; empty if they have none.
    QString gameAt(int row) const;

    /// All that is known about a cell, in sentences.
    QString details(const QModelIndex& cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Column {
        QString heading;
        std::function<QString(const Grade&)> text;
        std::optional<std::size_t> exercise{}; ///< among those of the page's judge
    };

    bool isOwnGamesPage() const { return m_page >= m_book.judges.size(); }
    void listExercises();
    void listOwnGame();
    QStringList notesOf(const Grade& grade) const;
    QString totalText(const Grade& grade) const;
    QString markText(const Grade& grade, std::size_t index) const;
    QStringList markDetails(const Grade& grade, std::size_t index) const;
    const Grade& gradeAt(int row) const { return m_book.rows.at(std::size_t(row)); }
    const Column& columnAt(int column) const { return m_columns.at(std::size_t(column)); }

    const MarkBook& m_marks;
    GradeBook m_book;
    std::size_t m_page = 0;
    std::vector<Column> m_columns;
};

/// In the teacher's own time and language.
QString timeOfHandIn(const QDateTime& saved);

} // namespace palanca

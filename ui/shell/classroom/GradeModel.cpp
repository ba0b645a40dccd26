#include "shell/classroom/GradeModel.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

namespace palanca {
namespace {

constexpr int longestNameInTable = 32;

QColor colourOfOutcome(ExerciseMark::Outcome outcome) {
    const Theme& theme = Theme::present();
    if (outcome == ExerciseMark::Outcome::Passed) return theme.success;
    return outcome == ExerciseMark::Outcome::NotPassed ? theme.error : theme.muted;
}

} // namespace

void GradeModel::reset(GradeBook book) {
    beginResetModel();
    m_book = std::move(book);
    m_judge = 0;
    endResetModel();
}

void GradeModel::add(const Grade& grade) {
    const int row = int(m_book.placeFor(grade));
    beginInsertRows({}, row, row);
    m_book.add(grade);
    endInsertRows();
}

void GradeModel::showGame(std::size_t judge) {
    beginResetModel();
    m_judge = judge;
    endResetModel();
}

int GradeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_book.rows.size());
}

int GradeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || m_book.judges.empty() ? 0 : int(judge().exercises.ids().size()) + 2;
}

const Exercise* GradeModel::exerciseAt(int column) const {
    if (column <= 0 || column >= columnCount() - 1) return nullptr;
    return &judge().exercises.in(presentLanguage()).at(std::size_t(column - 1));
}

const ExerciseMark* GradeModel::markAt(const QModelIndex& cell) const {
    if (!exerciseAt(cell.column())) return nullptr;
    return &gradeAt(cell.row()).marks.at(m_judge).at(std::size_t(cell.column() - 1));
}

QString GradeModel::textOf(const QModelIndex& cell) const {
    const Grade& grade = gradeAt(cell.row());
    if (const ExerciseMark* mark = markAt(cell)) {
        const QString outcome = (mark->sign() + "  " + mark->helpText()).trimmed();
        const QString& prediction = mark->record.prediction;
        return prediction.isEmpty() ? outcome
                                    : outcome + QChar::LineSeparator + tr("“%1”").arg(prediction);
    }
    return cell.column() == 0 ? m_book.total(grade) : grade.notes.join(' ');
}

QString GradeModel::details(const QModelIndex& cell) const {
    if (!cell.isValid()) return {};
    const Grade& grade = gradeAt(cell.row());
    const ExerciseMark* mark = markAt(cell);
    QStringList lines;
    if (mark) {
        const Exercise& exercise = *exerciseAt(cell.column());
        lines << QStringList{grade.name(), plainTitle(exercise), mark->outcomeText()}.join(" · ");
        if (mark->outcome != ExerciseMark::Outcome::Passed) lines << mark->message;
        if (!mark->helpText().isEmpty()) lines << tr("Opened: %1.").arg(mark->helpText());
        if (!mark->record.prediction.isEmpty())
            lines << tr("Prediction: %1").arg(mark->record.prediction);
    } else {
        QStringList facts{grade.learner, grade.file,
                          QLocale().toString(grade.saved.toLocalTime(), "d MMM yyyy, HH:mm")};
        facts.removeAll(QString());
        lines << facts.join(" · ") << grade.notes;
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant GradeModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid()) return {};
    const ExerciseMark* mark = markAt(cell);
    switch (role) {
    case Qt::DisplayRole: return textOf(cell);
    case Qt::AccessibleTextRole: return mark ? details(cell) : textOf(cell);
    case Qt::ForegroundRole: return mark ? colourOfOutcome(mark->outcome) : Theme::present().text;
    default: return {};
    }
}

QVariant GradeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    QString text;
    if (orientation == Qt::Vertical)
        text = gradeAt(section).name();
    else if (const Exercise* exercise = exerciseAt(section))
        text = plainTitle(*exercise);
    else
        text = section == 0 ? tr("Total") : tr("Notes");
    if (role == Qt::ToolTipRole) return plainToolTip(text);
    return text.size() > longestNameInTable ? text.left(longestNameInTable - 1) + "…" : text;
}

} // namespace palanca

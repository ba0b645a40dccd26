#pragma once

#include "course/exercise/CourseProgress.h"

#include <QAbstractButton>

class QMenu;
class QToolButton;

namespace palanca {

/// A wide button at the top of the first screen, which says whom it is for and where it leads.
class WayIn : public QAbstractButton {
    Q_OBJECT

public:
    explicit WayIn(QWidget* parent);

    void setWords(const QString& title, const QString& detail);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QRect inside() const;

private:
    QString m_detail;
};

/// The way into a course, with a mark for each chapter and a menu of them all.
class CourseWayIn : public WayIn {
    Q_OBJECT

public:
    CourseWayIn(CourseFolder course, QWidget* parent);

    const CourseFolder& course() const { return m_course; }
    void showProgress(const Workspace& workspace);

signals:
    void chosen(const palanca::GameFolder& chapter);
    /// Only of a course that did not come with the program.
    void removalWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isStock() const { return m_course.chapters.front().isStock; }
    void describe();
    void fillMenu(QMenu& menu);

    CourseFolder m_course;
    CourseProgress m_progress;
    QToolButton* m_chapters;
};

} // namespace palanca

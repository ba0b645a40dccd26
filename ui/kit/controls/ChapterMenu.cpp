#include "kit/controls/ChapterMenu.h"

#include "kit/look/Widgets.h"

#include <QMenu>

namespace palanca {

void addChapters(QMenu& menu, const CourseFolder& course, const CourseProgress& progress,
                 int present, const std::function<void(const GameFolder&)>& choose) {
    for (int number = 0; const GameFolder& chapter : course.chapters) {
        const CourseProgress::Chapter done = progress.chapters.at(std::size_t(number++));
        // A menu would take an ampersand for a shortcut.
        QString caption =
            QString("%1.  ").arg(number) +
            chapter.title.in(presentLanguage()).simplified().left(80).replace('&', "&&");
        if (done.passed > 0)
            caption += done.isFinished() ? QString("\t✓")
                                         : QString("\t%1/%2").arg(done.passed).arg(done.tasks);
        QAction* entry = menu.addAction(caption, &menu, [choose, chapter] { choose(chapter); });
        if (number - 1 == present) menu.setDefaultAction(entry);
    }
}

} // namespace palanca

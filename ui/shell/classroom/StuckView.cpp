#include "shell/classroom/StuckView.h"

#include "kit/look/Widgets.h"

#include <QHeaderView>

namespace palanca {

StuckView::StuckView(QWidget* parent) : QTreeWidget(parent) {
    withRole(this, "table");
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StuckView::showClass(const GradeBook& book) {
    const int chosen = indexOfTopLevelItem(currentItem());
    clear();
    m_steps = StuckStep::allIn(book, presentLanguage());
    setAccessibleName(tr("Where they are stuck"));
    setHeaderLabels({tr("Stuck"), tr("Step"), tr("Commonest failure")});
    header()->setSectionResizeMode(2, QHeaderView::Stretch);
    for (const StuckStep& stuck : m_steps)
        new QTreeWidgetItem(this, {tr("%1 of %2").arg(stuck.learners.size()).arg(stuck.tried),
                                   stuck.title, stuck.failure});
    setCurrentItem(topLevelItem(std::max(chosen, 0)));
}

QString StuckView::details() const {
    if (m_steps.empty()) return StuckStep::tr("No one is stuck on an exercise that they tried.");
    const int chosen = indexOfTopLevelItem(currentItem());
    return chosen < 0 ? QString() : m_steps.at(std::size_t(chosen)).details().join('\n');
}

} // namespace palanca

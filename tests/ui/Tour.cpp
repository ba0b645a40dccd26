#include "Tour.h"

#include "panes/art/ArtShelf.h"
#include "shell/window/TopBar.h"

#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollBar>

namespace palanca::test {
namespace {

/// Some tabs have pages of their own, in a list down their side.
void visitPages(QWidget& window, const QString& where, const Visit& visit) {
    visit(window, where);
    for (QListWidget* pages : window.findChildren<QListWidget*>()) {
        if (!pages->isVisible() || pages->property("role") != "pages") continue;
        for (int row = 1; row < pages->count(); row++) {
            pages->setCurrentRow(row);
            settleLayouts();
            visit(window, pages->item(row)->text());
        }
        pages->setCurrentRow(0);
    }
}

void visitTabs(QWidget& window, const QString& where, const Visit& visit) {
    settleLayouts();
    visit(window, where);
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        if (!tabs->isVisible() || tabs->window() != &window) continue;
        const int first = tabs->currentIndex();
        for (int step = 1; step <= tabs->count(); step++) {
            tabs->setCurrentIndex((first + step) % tabs->count());
            settleLayouts();
            if (step < tabs->count())
                visitPages(window, tabs->tabText(tabs->currentIndex()), visit);
        }
    }
}

/// From a timer, since a modal dialog keeps `open` from returning.
void visitDialog(Desk& desk, const std::function<void()>& open, const Visit& visit) {
    bool isDone = false;
    QTimer::singleShot(0, &desk.window(), [&] {
        for (QFileDialog* desktopsOwn : desk.window().findChildren<QFileDialog*>())
            desktopsOwn->reject();
        const QList<QDialog*> all = desk.window().findChildren<QDialog*>();
        if (const auto shown = std::ranges::find_if(all, &QWidget::isVisible); shown != all.end()) {
            visitTabs(**shown, (*shown)->windowTitle(), visit);
            (*shown)->reject();
        }
        isDone = true;
    });
    open();
    while (!isDone) QCoreApplication::processEvents();
    settleLayouts();
}

QList<QAction*> actionsWithDialogs(Desk& desk) {
    QList<QAction*> actions;
    for (const QAction* entry : desk.find<TopBar>().menus().actions()) {
        const QList<QAction*> all = entry->menu()->actions();
        for (QAction* action : all)
            if (action->isVisible() && !action->isCheckable() &&
                (action->text().endsWith(u'…') || all.contains(desk.actions().about)))
                actions << action;
    }
    return actions;
}

bool lacksRoomForText(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        // A plot's caption changes under the mouse, so it keeps to one line, and has a tooltip.
        if (label->text().isEmpty() || label->maximumWidth() == 0 ||
            label->objectName() == "caption")
            return false;
        if (label->wordWrap()) return label->heightForWidth(label->width()) > label->height();
        return label->sizeHint().width() > label->width();
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool hasText = button ? !button->text().isEmpty()
                                : widget.inherits("QTabBar") || widget.inherits("QMenuBar");
    return hasText && widget.sizeHint().width() > widget.width();
}

bool sticksOut(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (widget.size().isEmpty() || widget.inherits("QSplitterHandle")) return false;
    const auto* scroller = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
    if (!scroller || scroller->viewport() != parent)
        return !parent->rect().contains(widget.geometry());
    return widget.width() > parent->width() && !scroller->horizontalScrollBar()->isVisible();
}

QWidgetList visibleWidgetsIn(QWidget& window) {
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf(
        [&window](QWidget* each) { return !each->isVisible() || each->window() != &window; });
    return widgets;
}

} // namespace

/// Each round lets a change of size climb one more layout.
void settleLayouts() {
    for (int round = 0; round < 8; round++) QCoreApplication::processEvents();
}

void tour(Desk& desk, const Visit& visit) {
    desk.session().pause();
    auto& shelf = desk.find<ArtShelf>();
    desk.find<QToolButton>("art", &shelf).click();
    visitTabs(desk.window(), "The game", visit);
    for (const char* chip : {"MAP", "LAMP"})
        visitDialog(
            desk, [&] { desk.find<QToolButton>(chip, &shelf).click(); }, visit);
    desk.find<QToolButton>("art", &shelf).click();

    for (QAction* action : actionsWithDialogs(desk))
        visitDialog(
            desk, [action] { action->trigger(); }, visit);

    while (desk.actions().nextPage->isEnabled()) desk.actions().nextPage->trigger();
    desk.editor().setFocus(); // the top bar then has its longest text
    settleLayouts();
    visit(desk.window(), "The last exercise");
    visitDialog(
        desk, [&desk] { desk.find<QToolButton>("solution").click(); }, visit);
    while (desk.actions().previousPage->isEnabled()) desk.actions().previousPage->trigger();

    desk.actions().recipes->trigger();
    desk.actions().replace->trigger();
    settleLayouts();
    visit(desk.window(), "Recipes, and find and replace");
    desk.actions().recipes->trigger();

    desk.actions().chooseGame->trigger();
    visitTabs(desk.window(), "The picker", visit);
    desk.actions().chooseGame->trigger();
}

QWidgetList focusableIn(QWidget& window) {
    QWidgetList widgets = visibleWidgetsIn(window);
    widgets.removeIf([](const QWidget* each) {
        return (each->focusPolicy() & Qt::TabFocus) == 0 || each->focusProxy() ||
               !each->isEnabled();
    });
    return widgets;
}

QString spokenName(QWidget& widget) {
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString describeWidget(QWidget& widget) {
    return QString("%1 “%2” in %3")
        .arg(widget.metaObject()->className(), spokenName(widget).left(50),
             widget.parentWidget()->metaObject()->className());
}

QStringList clippedIn(QWidget& window) {
    QStringList clipped;
    for (QWidget* control : focusableIn(window))
        if (control->size().isEmpty()) clipped << describeWidget(*control);
    for (QWidget* widget : visibleWidgetsIn(window))
        if (lacksRoomForText(*widget) || sticksOut(*widget)) clipped << describeWidget(*widget);
    return clipped;
}

} // namespace palanca::test

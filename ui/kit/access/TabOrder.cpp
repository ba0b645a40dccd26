#include "kit/access/TabOrder.h"

#include <QLayout>
#include <QSplitter>

namespace palanca {
namespace {

void addWidgetsOfLayout(const QLayout& layout, QWidgetList& widgets) {
    for (int i = 0; i < layout.count(); i++) {
        QLayoutItem* item = layout.itemAt(i);
        if (item->widget()) widgets << item->widget();
        if (item->layout()) addWidgetsOfLayout(*item->layout(), widgets);
    }
}

QWidgetList childrenAsLaidOut(const QWidget& parent) {
    QWidgetList children;
    if (const auto* splitter = qobject_cast<const QSplitter*>(&parent)) {
        // The dividers come after the panes, since they are seldom what is wanted.
        for (int i = 0; i < splitter->count(); i++) children << splitter->widget(i);
    } else if (parent.layout()) {
        addWidgetsOfLayout(*parent.layout(), children);
    }
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!children.contains(child)) children << child;
    return children;
}

/// The widget with the keyboard is among them even if Tab would pass it by, as the place to start.
void addTabStops(QWidget& widget, QWidgetList& stops) {
    if (!widget.isVisible() || !widget.isEnabled()) return;
    if (!widget.focusProxy() && ((widget.focusPolicy() & Qt::TabFocus) != 0 || widget.hasFocus()))
        stops << &widget;
    for (QWidget* child : childrenAsLaidOut(widget))
        if (!child->isWindow()) addTabStops(*child, stops);
}

} // namespace

bool tabThrough(QWidget& window, bool forwards) {
    QWidgetList stops;
    addTabStops(window, stops);
    if (stops.isEmpty()) return false;
    if (!forwards) std::ranges::reverse(stops);
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(
        forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace palanca

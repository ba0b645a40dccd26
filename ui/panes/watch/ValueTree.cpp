#include "panes/watch/ValueTree.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace palanca {
namespace {

const trace::Value* valueOfItem(const QTreeWidgetItem* item) {
    const auto* row = static_cast<const ValueRow*>(item);
    return row && !row->content().isPage ? &row->content().value : nullptr;
}

} // namespace

ValueTree::ValueTree(QWidget* parent) : QTreeWidget(parent) {
    withRole(this, "table");
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true); // or every row would be asked for its text
    setAllColumnsShowFocus(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard with the game
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followTheme(this, [this] {
        setIndentation(zoomed(13));
        scheduleDelayedItemsLayout();
    });
    followLanguage(this, [this] {
        setAccessibleName(tr("The game's variables"));
        setHeaderLabels({tr("Name"), tr("Value")});
    });
    connect(this, &QTreeWidget::itemExpanded, this, &ValueTree::onToggled);
    connect(this, &QTreeWidget::itemCollapsed, this, &ValueTree::onToggled);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        if (m_isFilling) return;
        m_hovered.clear(); // the keyboard wins over a mouse that is resting
        emit pointingChanged();
    });
}

void ValueTree::showValues(const ValuesInView* values) {
    const QScopedValueRollback filling(m_isFilling, true);
    if (std::exchange(m_values, values) != values) clear();
    if (!values) return;
    std::vector<ValueRow::Content> roots;
    for (trace::Value& value : values->all()) roots.push_back({std::move(value)});
    const QString said = currentItem() ? currentItem()->text(ValueRow::Text) : QString();
    fill(*invisibleRootItem(), std::move(roots));
    if (hasFocus() && currentItem() && currentItem()->text(ValueRow::Text) != said)
        static_cast<ValueRow*>(currentItem())->announce();
    viewport()->update();
}

/// Rows are kept where they can be, and with them the selection and the place scrolled to.
void ValueTree::fill(QTreeWidgetItem& parent, std::vector<ValueRow::Content> contents) {
    while (parent.childCount() > std::ssize(contents)) delete parent.child(parent.childCount() - 1);
    for (int i = 0; i < std::ssize(contents); i++) {
        ValueRow::Content& content = contents[std::size_t(i)];
        if (i == parent.childCount()) parent.addChild(new ValueRow(content, *m_values));
        refill(*static_cast<ValueRow*>(parent.child(i)), std::move(content));
    }
}

void ValueTree::refill(ValueRow& row, ValueRow::Content content) {
    const bool isOpen = m_open.contains(content.key());
    row.setContent(std::move(content));
    fill(row, isOpen ? row.content().parts() : std::vector<ValueRow::Content>());
    if (row.isExpanded() != isOpen) row.setExpanded(isOpen);
}

void ValueTree::onToggled(QTreeWidgetItem* item) {
    if (m_isFilling) return;
    auto& row = *static_cast<ValueRow*>(item);
    if (!row.isExpanded()) return void(m_open.remove(row.content().key()));
    m_open.insert(row.content().key());
    const QScopedValueRollback filling(m_isFilling, true);
    fill(row, row.content().parts());
}

std::optional<trace::Value> ValueTree::chosen() const {
    const trace::Value* value = valueOfItem(currentItem());
    return value ? std::optional(*value) : std::nullopt;
}

QString ValueTree::pointedPath() const {
    const trace::Value* value = valueOfItem(currentItem());
    return m_hovered.isEmpty() && value ? value->path() : m_hovered;
}

void ValueTree::setHovered(const QTreeWidgetItem* item) {
    const trace::Value* value = valueOfItem(item);
    const QString path = value ? value->path() : QString();
    if (std::exchange(m_hovered, path) != path) emit pointingChanged();
}

bool ValueTree::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        setHovered(itemAt(static_cast<QMouseEvent*>(event)->position().toPoint()));
    if (event->type() == QEvent::Leave) setHovered(nullptr);
    return QTreeWidget::viewportEvent(event);
}

void ValueTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    header()->resizeSection(ValueRow::Name, std::min(viewport()->width() / 2, zoomed(200)));
}

} // namespace palanca

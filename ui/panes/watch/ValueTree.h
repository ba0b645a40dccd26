#pragma once

#include "panes/watch/ValueRow.h"

#include <QSet>
#include <QTreeWidget>

namespace palanca {

/// `Game` and the globals. Only open rows have rows under them, and a row that goes away, as the
/// end of a list does, is open again when it comes back.
class ValueTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ValueTree(QWidget* parent);

    /// Again whenever they change. They must last until others are shown, or null.
    void showValues(const ValuesInView* values);

    std::optional<trace::Value> chosen() const;
    /// The path of the value under the mouse, or else of the chosen one.
    QString pointedPath() const;

signals:
    void pointingChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(QTreeWidgetItem& parent, std::vector<ValueRow::Content> contents);
    void refill(ValueRow& row, ValueRow::Content content);
    void onToggled(QTreeWidgetItem* item);
    void setHovered(const QTreeWidgetItem* item);

    const ValuesInView* m_values = nullptr;
    QSet<QString> m_open{"game"};
    QString m_hovered;
    bool m_isFilling = false;
};

} // namespace palanca

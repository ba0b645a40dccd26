#pragma once

#include <QStackedWidget>
#include <QTabBar>

#include <functional>

class QHBoxLayout;

namespace palanca {

/// The panels under the game, one at a time, each with its own buttons beside the tabs.
class ToolTabs : public QWidget {
    Q_OBJECT

public:
    explicit ToolTabs(QWidget* parent);

    /// The parent to make a panel in.
    QWidget* panels() const { return m_panels; }
    void addPanel(QWidget* panel, std::function<QString()> title,
                  const std::vector<QWidget*>& buttons = {});
    void showPanel(QWidget* panel);

protected:
    bool event(QEvent* event) override;

private:
    void foldHeader();

    QTabBar* m_tabs;
    QHBoxLayout* m_header;
    QStackedWidget* m_panels;
};

} // namespace palanca

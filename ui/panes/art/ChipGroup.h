#pragma once

#include <QIcon>
#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace palanca {

/// A heading over as many columns of named buttons as fit. With no buttons it is hidden.
class ChipGroup : public QWidget {
    Q_OBJECT

public:
    struct Chip {
        QString name;
        QIcon icon;
        QString purpose; ///< a sentence, for its tooltip and for screen readers
    };

    explicit ChipGroup(QWidget* parent);

    void setChips(const QString& heading, const std::vector<Chip>& chips);
    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

signals:
    void chosen(const std::string& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addButton();
    void arrange();

    QLabel* m_heading;
    QGridLayout* m_grid;
    std::vector<QToolButton*> m_buttons;
};

} // namespace palanca

#include "panes/art/ChipGroup.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int narrowestChip = 132; // wide enough for most names, so that the groups line up

} // namespace

ChipGroup::ChipGroup(QWidget* parent)
    : QWidget(parent), m_heading(plainLabel("group", this)), m_grid(new QGridLayout) {
    m_grid->setContentsMargins(4, 0, 4, 0);
    m_grid->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addLayout(m_grid);
}

/// The buttons are kept where they can be, so that the one with the keyboard does not lose it.
void ChipGroup::setChips(const QString& heading, const std::vector<Chip>& chips) {
    m_heading->setText(heading);
    while (m_buttons.size() < chips.size()) addButton();
    for (; m_buttons.size() > chips.size(); m_buttons.pop_back()) delete m_buttons.back();
    for (std::size_t i = 0; i < chips.size(); i++) {
        m_buttons[i]->setObjectName(chips[i].name);
        m_buttons[i]->setText(QString(' ' + chips[i].name).replace('&', "&&"));
        m_buttons[i]->setIcon(chips[i].icon);
        m_buttons[i]->setAccessibleName(chips[i].purpose);
        m_buttons[i]->setToolTip(plainToolTip(chips[i].purpose));
    }
    setHidden(chips.empty());
    arrange();
}

void ChipGroup::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void ChipGroup::addButton() {
    QToolButton* button = withRole(toolButton(this), "code");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this,
            [this, button] { emit chosen(button->objectName().toStdString()); });
    if (!m_buttons.empty()) setTabOrder(m_buttons.back(), button);
    m_buttons.push_back(button);
}

void ChipGroup::arrange() {
    int widest = zoomed(narrowestChip);
    for (const QToolButton* button : m_buttons)
        widest = std::max(widest, button->sizeHint().width());
    const int columns = std::max(1, width() / widest);
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); column++)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int i = 0; QToolButton * button : m_buttons) {
        m_grid->removeWidget(button);
        m_grid->addWidget(button, i / columns, i % columns);
        i++;
    }
}

} // namespace palanca

#include "panes/recipes/StandInChooser.h"

#include "kit/look/Widgets.h"

#include <QComboBox>
#include <QFormLayout>

namespace palanca {

StandInChooser::StandInChooser(QWidget* parent) : QWidget(parent), m_rows(new QFormLayout(this)) {
    m_rows->setContentsMargins(16, 4, 8, 0);
    followLanguage(this, [this] { makeRows(); });
}

void StandInChooser::offer(const std::vector<Fitting::StandIn>& standIns) {
    std::vector<Fitting::StandIn> open = standIns;
    std::erase_if(open, [](const Fitting::StandIn& standIn) {
        return standIn.candidates.isEmpty() || standIn.candidates == QStringList{standIn.name};
    });
    if (std::exchange(m_standIns, open) != open) makeRows();
}

void StandInChooser::makeRows() {
    while (m_rows->rowCount() > 0) m_rows->removeRow(0);
    for (std::size_t row = 0; row < m_standIns.size(); row++) {
        const Fitting::StandIn& standIn = m_standIns[row];
        auto* box = new QComboBox(this);
        for (const QString& name : standIn.candidates)
            box->addItem(name == standIn.name ? tr("None of these: add it") : name, name);
        box->setPlaceholderText(tr("Choose…"));
        box->setCurrentIndex(int(standIn.candidates.indexOf(standIn.chosen)));
        QLabel* label = plainLabel("", this);
        label->setText(tr("In your game, %1 is").arg(standIn.name));
        label->setBuddy(box);
        m_rows->addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, row] {
            Fitting::StandIn& changing = m_standIns[row]; // so that the box keeps the keyboard
            m_picked[changing.name] = changing.chosen = box->currentData().toString();
            emit changed();
        });
    }
    setHidden(m_standIns.empty());
}

} // namespace palanca

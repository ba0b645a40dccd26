#include "panes/playtest/ConstantChooser.h"

#include "kit/look/Theme.h"

#include <QBoxLayout>

namespace palanca {

ConstantChooser::ConstantChooser(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_names(withRole(new QComboBox(this), "code")) {
    m_names->setObjectName("constant");
    m_names->setFocusPolicy(Qt::TabFocus);
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_names->setMinimumContentsLength(12);
    m_names->setMaxVisibleItems(16);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    auto* names = new QVBoxLayout;
    names->setContentsMargins(0, 3, 0, 0); // level with the slider, which has a note below it
    names->addWidget(m_names, 0, Qt::AlignLeft | Qt::AlignTop);
    layout->addLayout(names);

    connect(m_names, &QComboBox::currentIndexChanged, this, &ConstantChooser::showRow);
    connect(&game.build(), &LiveBuild::changed, this, [this] {
        if (isVisible() && m_game.build().state() == LiveBuild::State::Current) listConstants();
    });
    connect(&game.document(), &SourceDocument::changed, this, [this] {
        if (m_row) m_row->showDocument();
    });
    const auto rebuild = [this] {
        m_names->setAccessibleName(tr("The constant to try"));
        m_names->setToolTip(m_names->accessibleName());
        m_shown = {};
        if (isVisible()) showRow();
    };
    followLanguageAndTheme(this, rebuild);
}

std::optional<Axis> ConstantChooser::axis() const {
    const Constant* constant = m_game.document().constant(m_names->currentText().toStdString());
    return constant ? std::optional(Axis::of(*constant)) : std::nullopt;
}

void ConstantChooser::setValue(double value) {
    m_game.document().setValues({{m_names->currentText().toStdString(), value}});
}

void ConstantChooser::showEvent(QShowEvent* /*event*/) { listConstants(); }

/// The lesson's most telling sliders come first.
void ConstantChooser::listConstants() {
    QStringList names;
    for (const Lesson::Slider& slider : m_game.teaching().lesson(presentLanguage()).sliders)
        if (slider.top && m_game.document().constant(slider.name.toStdString()))
            names << slider.name;
    for (const Constant& constant : m_game.document().constants())
        names << QString::fromStdString(constant.name);
    names.removeDuplicates();

    QStringList listed;
    for (int i = 0; i < m_names->count(); i++) listed << m_names->itemText(i);
    if (names != listed) {
        const QSignalBlocker silence(m_names);
        const qsizetype kept = names.indexOf(m_names->currentText());
        m_names->clear();
        m_names->addItems(names);
        m_names->setCurrentIndex(std::max(0, int(kept)));
    }
    m_names->setVisible(!names.isEmpty());
    showRow();
}

void ConstantChooser::showRow() {
    const Constant* found = m_game.document().constant(m_names->currentText().toStdString());
    Constant constant = found ? ConstantRow::structureOf(*found) : Constant{};
    constant.readAtStart = false; // no tag for it: a playtest always starts afresh
    if (std::exchange(m_shown, constant) == constant && m_row) return;
    if (m_row) {
        m_row->hide();
        std::exchange(m_row, nullptr)->deleteLater(); // it may be in the middle of a signal
    }
    if (found) {
        Constant withValue = constant;
        withValue.value = found->value;
        m_row = new ConstantRow(m_game.document(), withValue, this);
        const QFontMetrics units(readingFont(12));
        m_row->setColumnWidths(0, units.horizontalAdvance(QString::fromStdString(found->unit)) + 2);
        for (const Lesson::Slider& slider : m_game.teaching().lesson(presentLanguage()).sliders)
            if (slider.name == m_names->currentText()) m_row->setHelp(slider.help);
        connect(m_row, &ConstantRow::keyboardReleased, this, &ConstantChooser::keyboardReleased);
        static_cast<QHBoxLayout*>(layout())->addWidget(m_row, 1);
        QWidget* previous = m_names;
        for (QWidget* control : m_row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (control->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(previous, control), control);
    }
    emit chosen();
}

} // namespace palanca

#include "shell/games/NameDialog.h"

#include "content/starter/OwnGameList.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace palanca {

NameDialog::NameDialog(const QString& name, const std::vector<GameFolder>& models, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(name, this)) {
    setWindowTitle(models.empty() ? tr("Rename the game") : tr("New game"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    const auto addField = [this, layout](const QString& title, QWidget* field) {
        QLabel* label = plainLabel("", this);
        label->setText(title);
        label->setBuddy(field);
        field->setMinimumSize(zoomed(380), zoomed(30));
        layout->addWidget(label);
        layout->addWidget(field);
        layout->addSpacing(8);
    };
    m_name->setMaxLength(OwnGameList::longestTitle);
    m_name->selectAll();
    addField(tr("&Name"), m_name);

    if (!models.empty()) {
        m_model = new QComboBox(this);
        m_model->addItem(tr("A tiny game, to turn into anything"));
        for (std::size_t i = 1; i < models.size(); i++)
            m_model->addItem(tr("A copy of %1, with your changes")
                                 .arg(models[i].title.in(presentLanguage()).left(60)));
        addField(tr("&Start from"), m_model);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* go = buttons->addButton(models.empty() ? tr("Rename") : tr("Create"),
                                         QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, go,
            [go](const QString& text) { go->setEnabled(!text.trimmed().isEmpty()); });
}

QString NameDialog::name() const { return m_name->text(); }

int NameDialog::model() const { return m_model ? m_model->currentIndex() : 0; }

} // namespace palanca

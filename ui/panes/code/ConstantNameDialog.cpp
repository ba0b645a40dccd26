#include "panes/code/ConstantNameDialog.h"

#include "compile/editor/ApiReference.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "syntax/source/NewConstant.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace palanca {

ConstantNameDialog::ConstantNameDialog(std::string source, const std::string& suggestion,
                                       QWidget* parent)
    : QDialog(parent), m_source(std::move(source)),
      m_name(new QLineEdit(QString::fromStdString(suggestion), this)) {
    setWindowTitle(tr("Give the number a name and a slider"));
    QLabel* label = plainLabel("", this);
    label->setText(tr("&Name of the constant"));
    label->setBuddy(m_name);
    m_name->setMinimumSize(zoomed(420), zoomed(30));
    m_name->setMaxLength(60);
    m_name->selectAll();
    QLabel* why = plainLabel("muted", this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* go = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    go->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_name, why, buttons})
        layout->addWidget(widget);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto judge = [this, why, go] {
        why->setText(objection());
        go->setEnabled(why->text().isEmpty());
    };
    connect(m_name, &QLineEdit::textChanged, this, judge);
    judge();
}

std::string ConstantNameDialog::name() const { return m_name->text().trimmed().toStdString(); }

QString ConstantNameDialog::objection() const {
    const std::string wanted = name();
    const bool isOfTheApi =
        std::ranges::any_of(installedApiReference(presentLanguage()), [&wanted](const ApiName& n) {
            return n.owner.empty() && n.name == wanted;
        });
    // With a suffix, even one of the language's own words is well formed.
    if (!isFreeName({}, wanted + "_0"))
        return tr("Use A to Z, digits and _, and start with a letter.");
    if (isOfTheApi || !isFreeName(m_source, wanted)) return tr("That name is taken.");
    return {};
}

} // namespace palanca

#include "shell/games/NameDialog.h"

#include "content/starter/NewGame.h"
#include "content/starter/OwnGameList.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/games/GameCard.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedLayout>

namespace palanca {

NameDialog::NameDialog(const QString& title, const QString& action, const QString& name,
                       QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(name, this)), m_columns(new QHBoxLayout),
      m_fields(new QVBoxLayout) {
    setWindowTitle(title);
    m_name->setMaxLength(OwnGameList::longestTitle);
    m_name->selectAll();
    addField(tr("&Name"), m_name);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_go = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    m_go->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, m_go,
            [this](const QString& text) { m_go->setEnabled(!text.trimmed().isEmpty()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_columns->addLayout(m_fields);
    layout->addLayout(m_columns);
    layout->addWidget(buttons);
}

void NameDialog::offer(const std::vector<GameFolder>& models,
                       const std::function<bool(const GameFolder&)>& mayRun) {
    m_models = withRole(new QListWidget(this), "recipes");
    m_models->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_models->setFixedHeight(zoomed(230));
    addField(tr("&Start from"), m_models);
    m_models->setAccessibleName(tr("&Start from").remove('&'));
    setTabOrder(m_name, m_models);

    auto* cards = new QStackedLayout;
    m_columns->addSpacing(16);
    m_columns->addLayout(cards);
    for (const GameFolder& game : models) {
        const QString title = game.title.in(presentLanguage()).left(60);
        m_models->addItem(
            NewGame::isTemplate(game) ? title : tr("A copy of %1, with your changes").arg(title));
        auto* card = new GameCard(game, 0, this);
        card->setFocusPolicy(Qt::TabFocus);
        if (mayRun(game)) card->allowToRun();
        connect(card, &GameCard::clicked, m_go, &QPushButton::click);
        cards->addWidget(card);
    }
    connect(m_models, &QListWidget::currentRowChanged, cards, &QStackedLayout::setCurrentIndex);
    connect(m_models, &QListWidget::itemDoubleClicked, m_go, &QPushButton::click);
    m_models->setCurrentRow(0);
}

void NameDialog::addField(const QString& title, QWidget* field) {
    QLabel* label = plainLabel("", this);
    label->setText(title);
    label->setBuddy(field);
    field->setMinimumSize(zoomed(380), std::max(zoomed(30), field->minimumHeight()));
    m_fields->addWidget(label);
    m_fields->addWidget(field);
    m_fields->addSpacing(8);
}

QString NameDialog::name() const { return m_name->text(); }

int NameDialog::model() const { return m_models ? m_models->currentRow() : 0; }

} // namespace palanca

#include "panes/playtest/BotControls.h"

#include "engine/playtest/PlaytestText.h"
#include "kit/look/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace palanca {

BotControls::BotControls(const GameFolder& folder, Session& session, QAction* watch,
                         QWidget* parent)
    : QWidget(parent), m_bot(folder, session) {
    constexpr std::array skills{BotSkill::Novice, BotSkill::Average, BotSkill::Expert};
    auto* choice = new QComboBox(this);
    choice->setObjectName("skill");
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const BotSkill skill : skills) choice->addItem(PlaytestText::skill(skill));
    choice->setCurrentIndex(int(BotSkill::Average));
    QToolButton* button = toolButton(this, watch);
    button->setObjectName("watchBot");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(choice);
    layout->addWidget(button);

    followLanguage(this, [choice] {
        choice->setAccessibleName(tr("How well the bot plays"));
        choice->setToolTip(choice->accessibleName());
        for (int i = 0; i < choice->count(); i++)
            choice->setItemText(i, PlaytestText::skill(BotSkill(i)));
    });
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_bot.setSkill(BotSkill(index));
        emit skillChanged(BotSkill(index));
    });
    watch->setCheckable(true);
    watch->setChecked(false);
    connect(watch, &QAction::triggered, this, [this](bool on) {
        m_bot.setOn(on);
        if (m_bot.isOn()) emit handedOver();
    });
    connect(&m_bot, &WatchedBot::changed, this, [this, watch] { watch->setChecked(m_bot.isOn()); });
    connect(&m_bot, &WatchedBot::failed, this,
            [this](const Error& error) { emit failed(error.message); });
}

} // namespace palanca

#include "panes/playtest/BotControls.h"

#include "content/game/FolderPlan.h"
#include "engine/playtest/PlaytestText.h"
#include "kit/look/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace palanca {
namespace {

constexpr int botSkills = int(BotSkill::Expert) + 1;

} // namespace

BotControls::BotControls(const GameFolder& folder, Session& session, QAction* watch,
                         QWidget* parent)
    : QWidget(parent), m_bot(folder, session) {
    auto* choice = new QComboBox(this);
    choice->setObjectName("skill");
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // A game with a bot of its own also offers the general one, which can learn a new rule.
    choice->addItems(QStringList(FolderPlan::hasBot(folder) ? 2 * botSkills : botSkills, {}));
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
        for (int i = 0; i < choice->count(); i++) {
            const QString skill = PlaytestText::skill(BotSkill(i % botSkills));
            choice->setItemText(i, i < botSkills ? skill : tr("%1, general bot").arg(skill));
        }
    });
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        const BotChoice bot = index < botSkills ? BotChoice::Own : BotChoice::General;
        m_bot.setSkill(BotSkill(index % botSkills));
        m_bot.setBot(bot);
        emit skillChanged(BotSkill(index % botSkills));
        emit botChanged(bot);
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

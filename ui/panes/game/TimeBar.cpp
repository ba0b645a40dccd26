#include "panes/game/TimeBar.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds timeBarPace{50};

QString speedName(double speed) {
    return speed < 1 ? QString("1/%1×").arg(qRound(1 / speed)) : QString("%1×").arg(speed);
}

} // namespace

TimeBar::TimeBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_timeline(new Timeline(session, this)),
      m_time(plainLabel("clock", this)), m_speed(toolButton(this)),
      m_pacer(timeBarPace, [this] { showTime(); }) {
    m_time->setObjectName("time");
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_timeline, 1);
    layout->addWidget(m_time);
    layout->addWidget(m_speed);
    makeSpeedMenu();

    const auto request = [this] { m_pacer.request(!m_session.isPlaying()); };
    connect(&session, &Session::frameChanged, this, request);
    connect(&session, &Session::stateChanged, this, request);
    connect(&session, &Session::speedChanged, this, &TimeBar::showSpeed);
    followTheme(this, [this] {
        m_time->setFixedSize(QFontMetrics(codeFont(12)).horizontalAdvance("00:00.00") + 2,
                             zoomed(22));
        m_speed->setFixedWidth(zoomed(48));
    });
    followLanguage(this, [this] {
        showTime();
        showSpeed();
    });
}

void TimeBar::makeSpeedMenu() {
    auto* menu = new QMenu(m_speed);
    auto* choices = new QActionGroup(menu);
    for (int doublings = 0; Session::slowest * (1 << doublings) <= Session::fastest; doublings++) {
        const double speed = Session::slowest * (1 << doublings);
        QAction* choice = choices->addAction(menu->addAction(speedName(speed)));
        choice->setCheckable(true);
        choice->setData(speed);
        connect(choice, &QAction::triggered, this, [this, speed] { m_session.setSpeed(speed); });
    }
    m_speed->setObjectName("speed");
    m_speed->setMenu(menu);
    m_speed->setPopupMode(QToolButton::InstantPopup);
}

void TimeBar::showSpeed() {
    m_speed->setText(speedName(m_session.speed()));
    m_speed->setToolTip(tr("Speed of play: %1").arg(m_speed->text()));
    m_speed->setAccessibleName(m_speed->toolTip());
    setStyleFlag(m_speed, "changed", m_session.speed() != 1);
    for (QAction* choice : m_speed->menu()->actions())
        choice->setChecked(choice->data().toDouble() == m_session.speed());
}

void TimeBar::showTime() {
    m_timeline->showSession();
    m_time->setText(displayTime(m_session.tick(), presentLanguage()));
    m_time->setToolTip(tr("Tick %1").arg(m_session.tick()));
}

} // namespace palanca

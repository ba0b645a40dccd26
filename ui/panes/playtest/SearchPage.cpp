#include "panes/playtest/SearchPage.h"

#include "engine/playtest/Reported.h"
#include "engine/render/Placement.h"
#include "engine/run/Forecast.h"
#include "kit/look/Widgets.h"
#include "kit/viewport/Sketch.h"
#include "syntax/source/GoalLines.h"

#include <QBoxLayout>
#include <QPushButton>

namespace palanca {
namespace {

constexpr QColor reachShade(80, 255, 170, 90);

} // namespace

SearchPage::SearchPage(OpenGame& game, LivePlaytest& playtest, QWidget* parent)
    : PlaytestPage(playtest, parent), m_game(game), m_win(game, Quest::Goal::Win),
      m_break(game, Quest::Goal::Break), m_askWin(withRole(new QPushButton(this), "small")),
      m_askBreak(withRole(new QPushButton(this), "small")), m_answer(plainLabel("", this)),
      m_next(withRole(toolButton(this), "link")) {
    m_askWin->setObjectName("askWin");
    m_askBreak->setObjectName("askBreak");
    m_answer->setObjectName("answer");
    m_next->setObjectName("afterAnswer");
    m_answer->setWordWrap(true);
    m_answer->setAlignment(Qt::AlignTop);
    m_answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_askWin);
    buttons->addWidget(m_askBreak);
    buttons->addStretch();
    buttons->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(buttons);
    layout->addWidget(m_answer, 1);

    connect(m_askWin, &QPushButton::clicked, this, [this] {
        ask(m_win);
        const std::string& source = m_game.document().text();
        if (!Reported::by(source).win && !findGameValues(source).empty()) emit goalWanted();
    });
    connect(m_askBreak, &QPushButton::clicked, this, [this] { ask(m_break); });
    connect(m_next, &QToolButton::clicked, this,
            [this] { m_asked->isBusy() ? m_asked->stop() : m_asked->openRun(); });
    for (LiveSearch* search : {&m_win, &m_break}) {
        connect(search, &LiveSearch::changed, this, &PlaytestPage::changed);
        connect(search, &LiveSearch::playbackWanted, this, &SearchPage::playbackWanted);
    }
    followLanguage(this, [this] {
        m_askWin->setText(tr("Can it be won?"));
        m_askBreak->setText(tr("Can it be broken?"));
    });
}

void SearchPage::ask(LiveSearch& search) {
    std::exchange(m_asked, &search)->stop();
    search.ask();
}

void SearchPage::setActive(bool active) {
    m_win.setActive(active);
    m_break.setActive(active);
}

const Solution* SearchPage::reach() const {
    const Solution* solution = m_win.solution();
    const bool shows =
        solution && !solution->winsAt && !solution->reached.empty() && m_win.isOfRunInView();
    return shows ? solution : nullptr;
}

QString SearchPage::hint() const {
    if (reach()) return tr("The green shade is where the player got to.");
    if (m_win.hasRun() && !m_win.solution()->winsAt && m_win.solution()->reached.empty())
        return tr("To see where the player got to, call show.box(\"player\", …) in inspect().");
    return tr("A question is asked again after each change.");
}

void SearchPage::refresh() {
    const QString answer = m_asked->sentence();
    m_answer->setText(answer.isEmpty()
                          ? tr("The bot tries thousands of ways to play, and shows you a "
                               "win, or a way to make the game go wrong.")
                          : answer);
    m_answer->setToolTip(plainToolTip(answer));
    m_next->setVisible(m_asked->isBusy() || m_asked->hasRun());
    if (!m_asked->hasRun()) return m_next->setText(tr("Stop"));
    const Solution::Found found = m_asked->solution()->found;
    m_next->setText(found == Solution::Found::Win       ? tr("Watch the win")
                    : found == Solution::Found::Nothing ? tr("See how far it got")
                                                        : tr("See that moment"));
}

void SearchPage::drawReach(Sketch& sketch) const {
    const Solution* solution = reach();
    if (!solution || !isVisible()) return;
    const Point origin = viewOrigin(m_game.session().frame());
    const QRectF screen(QPointF(), sketch.screen());
    for (const Rect& square : solution->reached)
        if (const QRectF place = toRectF(square).translated(-origin.x, -origin.y);
            place.intersects(screen))
            sketch.box(place, 0, reachShade);
}

} // namespace palanca

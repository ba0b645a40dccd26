#include "panes/game/GhostButton.h"

#include "kit/actions/Actions.h"
#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "panes/game/GhostSketch.h"

#include <QMenu>

#include <algorithm>
#include <cmath>

namespace palanca {

GhostButton::GhostButton(OpenGame& game, GamePane& pane, Actions& actions)
    : m_game(game), m_pane(pane), m_actions(actions), m_ghosts(game.session()) {
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new QMenu(this));
    pane.addButton(this);
    pane.viewport().addLayer([this](Sketch& sketch) { draw(sketch); });
    connect(menu(), &QMenu::aboutToShow, this, &GhostButton::fillMenu);
    connect(&pane.playback(), &Playback::changed, this, [this] { follow(m_kind); });
    connect(&m_ghosts, &Ghosts::changed, this, [this] {
        setAccessibleDescription(legend().join('\n'));
        m_pane.viewport().refresh();
    });
    followTheme(this, [this] { setIconSize(QSize(zoomed(18), zoomed(18))); });
    followLanguage(this, [this] { showState(); });
}

void GhostButton::follow(std::optional<std::string> kind) {
    m_kind = std::move(kind);
    if (m_kind) m_ghosts.follow(*m_kind);
    m_ghosts.setEnabled(m_kind && !m_pane.playback().isRunning());
    showState();
}

void GhostButton::showState() {
    setIcon(themedIcon("ghost", m_kind ? QPalette::WindowText : QPalette::PlaceholderText));
    setAccessibleName(m_kind ? tr("Ghosts") : tr("Ghosts are off"));
    setToolTip(m_kind ? tr("Ghosts: while paused, they show what happens next")
                      : tr("Ghosts are off"));
}

void GhostButton::fillMenu() {
    const Report& report = m_game.session().frame().report;
    std::vector<std::string> kinds;
    if (m_ghosts.now()) kinds = m_ghosts.now()->kinds;
    const auto offer = [&kinds](const std::string& kind) {
        if (kinds.size() < Forecast::mostKinds && std::ranges::count(kinds, kind) == 0)
            kinds.push_back(kind);
    };
    for (const Report::Boxes& group : report.boxes) offer(group.name);
    if (m_kind && !m_kind->empty()) offer(*m_kind);
    std::ranges::sort(kinds); // a game reports them in whatever order they turn up

    menu()->clear();
    const auto add = [this](const QString& text, const std::optional<std::string>& kind) {
        QAction* choice = menu()->addAction(text, this, [this, kind] {
            m_wasAskedFor = true;
            follow(kind);
        });
        choice->setCheckable(true);
        choice->setChecked(kind == m_kind);
    };
    add(tr("Follow the player"), std::string());
    const Report::Boxes* protagonists = report.protagonists();
    for (const std::string& kind : kinds)
        if (!protagonists || kind != protagonists->name || kind == m_kind)
            add(tr("Follow “%1”").arg(QString::fromStdString(kind).simplified().replace('&', "&&")),
                kind);
    menu()->addSeparator();
    add(tr("No ghosts"), std::nullopt);
}

void GhostButton::draw(Sketch& sketch) const {
    const std::optional<Forecast>& now = m_ghosts.now();
    if (!now) return;
    // While the timeline is dragged, the forecast is a few ticks behind the frame.
    const Point origin = viewOrigin(m_game.session().frame());
    const QPointF shift(now->origin.x - origin.x, now->origin.y - origin.y);
    if (!std::isfinite(shift.manhattanLength())) return;

    GhostSketch present(sketch, GhostSketch::Age::Now, shift);
    GhostSketch old(sketch, GhostSketch::Age::Before, shift);
    const bool differs = m_ghosts.before() && m_ghosts.before() != now;
    if (differs) old.drawTrails(*m_ghosts.before());
    present.drawTrails(*now);
    if (differs) old.drawEvents(*m_ghosts.before(), presentLanguage());
    present.drawEvents(*now, presentLanguage());
    drawLegend(sketch);
}

QStringList GhostButton::legend() const {
    if (!m_ghosts.before()) return {};
    if (m_ghosts.before() == m_ghosts.now()) {
        // To someone who is choosing a colour, or sees no path, it would sound like a failure.
        if (!m_wasAskedFor || std::ranges::none_of(m_ghosts.now()->trails, &Forecast::Trail::moves))
            return {};
        return {tr("Your change does not alter this path")};
    }
    return {tr("Now: %1").arg(m_ghosts.now()->summary(presentLanguage())),
            tr("Before: %1").arg(m_ghosts.before()->summary(presentLanguage()))};
}

void GhostButton::drawLegend(Sketch& sketch) const {
    const QStringList lines = legend();
    if (lines.isEmpty()) return;
    const double pixel = zoomed(100) / 100.0 * sketch.pixel();
    const bool underABadge = m_game.build().state() == LiveBuild::State::Broken;
    const QPointF top(sketch.screen().width() / 2, (underABadge ? 36 : 6) * pixel);
    if (lines.size() == 1) {
        sketch.badge(lines.front(), top + QPointF(0, 14 * pixel));
        return;
    }

    const QSizeF first = sketch.badgeSize(lines.front());
    const QSizeF second = sketch.badgeSize(lines.back());
    const double sample = 26 * pixel;
    const double button = 34 * pixel;
    const double width = sample + std::max(first.width(), second.width()) + button;
    const QRectF plate(top.x() - width / 2, top.y(), width, 42 * pixel);
    sketch.box(plate, 9 * pixel, QColor(16, 17, 22, 230));
    for (const auto age : {GhostSketch::Age::Now, GhostSketch::Age::Before}) {
        const bool isNow = age == GhostSketch::Age::Now;
        const QSizeF size = isNow ? first : second;
        const QPointF end(plate.left() + sample, plate.top() + (isNow ? 12 : 30) * pixel);
        GhostSketch(sketch, age)
            .drawPath({end - QPointF(15 * pixel, 0), end + QPointF(3 * pixel, 0)});
        sketch.text(isNow ? lines.front() : lines.back(), end + QPointF(size.width() / 2, 0),
                    size.height() / 2, isNow ? QColor(Qt::white) : QColor(190, 192, 202));
    }
    const QRectF play(plate.right() - button, plate.top() + 7 * pixel, 28 * pixel, 28 * pixel);
    sketch.box(play, play.height() / 2, GhostSketch::presentInk);
    sketch.text("▶", play.center() + QPointF(pixel, 0), 13 * pixel, QColor(16, 17, 22));
    m_pane.viewport().addButton(plate, m_actions.playGhost);
}

} // namespace palanca

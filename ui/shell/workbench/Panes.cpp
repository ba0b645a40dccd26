#include "shell/workbench/Panes.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int paneGap = 8;
constexpr int wideFrom = 1700;
constexpr int crampedBelow = 1100;
constexpr int wholeShare = 1000;
constexpr std::chrono::milliseconds dragSettles{300};

void divide(QSplitter& splitter, int firstShare) {
    const int share = std::clamp(firstShare, 1, wholeShare - 1);
    splitter.setSizes(
        {share * 10, (wholeShare - share) * 10}); // more than fits, so both are scaled
}

} // namespace

Panes::Panes(Workspace& workspace, QWidget* parent)
    : Splitter(parent), m_workspace(workspace), m_playing(new QWidget(this)),
      m_reading(new Splitter(this)) {
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), m_reading}) {
        splitter->setHandleWidth(paneGap);
        splitter->setChildrenCollapsible(false);
    }
    m_dragSettled.setSingleShot(true);
    connect(&m_dragSettled, &QTimer::timeout, this, &Panes::saveDrag);
    remember(this, &Panes::playShare);
    remember(m_reading, &Panes::lessonShare);
}

Setting<int> Panes::playShare() const {
    const bool isCramped = width() < zoomed(crampedBelow); // text can wrap, and the tools cannot
    return isWide() ? Setting<int>{"wide.play", 385}
                    : Setting<int>{"narrow.play", isCramped ? 510 : 440};
}

Setting<int> Panes::lessonShare() const {
    if (m_isLessonRoomy && !isWide()) return {"narrow.question", 640};
    return isWide() ? Setting<int>{"wide.lesson", 385} : Setting<int>{"narrow.lesson", 500};
}

void Panes::place(GamePane* game, QWidget* tools, QWidget* lesson, QWidget* code) {
    m_game = game;
    m_tools = tools;
    auto* layout = new QVBoxLayout(m_playing);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(game);
    layout->addWidget(tools, 1);
    m_playing->setMinimumSize(340, 320);
    m_reading->insertWidget(0, lesson);
    m_reading->insertWidget(1, code);
    connect(game, &GamePane::shapeChanged, this, &Panes::fitGame);
    connect(this, &QSplitter::splitterMoved, this, &Panes::fitGame);
    followTheme(this, [this] { arrange(); });
}

void Panes::showGameAlone(bool alone) {
    m_reading->setHidden(alone);
    m_tools->setHidden(alone);
    m_game->setBare(alone);
    arrange();
}

void Panes::setLessonRoomy(bool roomy) {
    if (std::exchange(m_isLessonRoomy, roomy) != roomy) arrange();
}

void Panes::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

void Panes::hideEvent(QHideEvent* /*event*/) { saveDrag(); }

void Panes::arrange() {
    saveDrag();
    m_reading->setOrientation(width() >= zoomed(wideFrom) ? Qt::Horizontal : Qt::Vertical);
    divide(*this, m_workspace.get(playShare()));
    divide(*m_reading, m_workspace.get(lessonShare()));
    fitGame();
}

/// As tall as its shape asks, while that leaves room for five sliders.
void Panes::fitGame() {
    const int most = std::max(height() / 2, height() - zoomed(286));
    m_game->setFixedHeight(
        m_tools->isHidden() ? height() : std::min(most, m_game->fittingHeight(m_playing->width())));
}

void Panes::remember(QSplitter* splitter, Setting<int> (Panes::*share)() const) {
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, share] {
        if (m_dragged && qstrcmp(m_dragged->first.key, (this->*share)().key) != 0) saveDrag();
        const QList<int> sizes = splitter->sizes();
        m_dragged = {(this->*share)(), wholeShare * sizes[0] / std::max(1, sizes[0] + sizes[1])};
        m_dragSettled.start(dragSettles);
    });
}

void Panes::saveDrag() {
    if (const auto dragged = std::exchange(m_dragged, std::nullopt))
        m_workspace.set(dragged->first, dragged->second);
}

} // namespace palanca

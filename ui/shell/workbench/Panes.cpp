#include "shell/workbench/Panes.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int paneGap = 8;
constexpr int wideFrom = 2300;
constexpr int largeFrom = 1700;
constexpr int crampedBelow = 1100;
constexpr int wholeShare = 1000;
constexpr int leastLessonShare = 250;
constexpr std::chrono::milliseconds dragSettles{300};

void divide(QSplitter& splitter, int firstShare) {
    const int share = std::clamp(firstShare, 1, wholeShare - 1);
    splitter.setSizes(
        {share * 10, (wholeShare - share) * 10}); // more than fits, so both are scaled
}

} // namespace

Panes::Panes(Workspace& workspace, bool isOwnGame, QWidget* parent)
    : Splitter(parent), m_workspace(workspace), m_isOwnGame(isOwnGame),
      m_playing(new QWidget(this)), m_reading(new Splitter(this)) {
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), m_reading}) {
        splitter->setHandleWidth(paneGap);
        splitter->setChildrenCollapsible(false);
    }
    m_dragSettled.setSingleShot(true);
    connect(&m_dragSettled, &QTimer::timeout, this, &Panes::saveDrag);
    remember(this, &Panes::playShare);
    remember(m_reading, &Panes::lessonShare);
}

Panes::~Panes() { saveDrag(); }

bool Panes::isLarge() const { return width() >= zoomed(largeFrom); }

Panes::Share Panes::stored(const char* name, int fallback) const {
    const QByteArray key = QByteArray(m_isOwnGame ? "own." : "") + name;
    return {key, m_workspace.get(Setting<int>{key.constData(), fallback})};
}

Panes::Share Panes::playShare() const {
    if (isWide()) return stored("wide.play", 480);
    if (isLarge()) return stored("large.play", 545);
    const bool isCramped = width() < zoomed(crampedBelow); // text can wrap, and the tools cannot
    return stored("narrow.play", isCramped ? 510 : 440);
}

Panes::Share Panes::lessonShare() const {
    if (isWide()) return stored("wide.lesson", 420);
    if (isLarge())
        return m_isLessonRoomy ? stored("large.question", 560) : stored("large.lesson", 410);
    return m_isLessonRoomy ? stored("narrow.question", 660) : stored("narrow.lesson", 520);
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
    divide(*this, playShare().value);
    divide(*m_reading, std::max(lessonShare().value, m_isOwnGame ? 0 : leastLessonShare));
    fitGame();
}

/// As tall as its shape asks, while that leaves room for five sliders.
void Panes::fitGame() {
    const int most = std::max(height() / 2, height() - zoomed(286));
    m_game->setFixedHeight(
        m_tools->isHidden() ? height() : std::min(most, m_game->fittingHeight(m_playing->width())));
}

void Panes::remember(QSplitter* splitter, Share (Panes::*share)() const) {
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, share] {
        const QByteArray key = (this->*share)().key;
        if (m_dragged && m_dragged->key != key) saveDrag();
        const QList<int> sizes = splitter->sizes();
        m_dragged = Share{key, wholeShare * sizes[0] / std::max(1, sizes[0] + sizes[1])};
        m_dragSettled.start(dragSettles);
    });
}

void Panes::saveDrag() {
    if (const auto dragged = std::exchange(m_dragged, std::nullopt))
        m_workspace.set(Setting<int>{dragged->key.constData(), 0}, dragged->value);
}

} // namespace palanca

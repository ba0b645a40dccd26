#include "panes/watch/WatchPanel.h"

#include "engine/run/WorldCamera.h"
#include "kit/look/Widgets.h"
#include "kit/viewport/Viewport.h"
#include "panes/watch/ReportRows.h"
#include "panes/watch/ValueMark.h"
#include "panes/watch/WatchBar.h"
#include "studio/OpenGame.h"

#include <QGridLayout>
#include <QPointer>
#include <QScrollArea>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds valuesPaceInPlay{100};

} // namespace

WatchPanel::WatchPanel(OpenGame& game, Viewport& viewport, QWidget* parent)
    : QWidget(parent), m_game(game), m_viewport(viewport),
      m_pacer(valuesPaceInPlay, [this] { showValues(); }), m_tree(new ValueTree(this)),
      m_pins(new PinnedPlots(game.session(), game.inside().history, this)),
      m_bar(new WatchBar(game.inside(), *m_tree, *m_pins, this)) {
    QScrollArea* plots = makePlotColumn();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 4, 2);
    layout->setSpacing(4);
    layout->addWidget(m_tree, 0, 0);
    layout->addWidget(m_bar, 1, 0, 1, 2); // next after the tree, for Tab
    layout->addWidget(plots, 0, 1);
    layout->setColumnStretch(0, 6);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(0, 1);

    connect(m_tree, &ValueTree::pointingChanged, this, [this] {
        m_bar->refresh();
        refreshMark();
    });
    connect(m_pins, &PinnedPlots::pinsChanged, this, [this, plots] {
        showValues();
        plots->ensureVisible(0, 0);
    });
    connect(&game.inside().history, &ValueHistory::seriesChanged, this, &WatchPanel::requestValues);
    connect(&game.inside().tracer, &Tracer::failureChanged, this, &WatchPanel::requestValues);
    viewport.addLayer([self = QPointer(this)](Sketch& sketch) {
        if (self) self->drawMark(sketch);
    });
}

/// The tracer may signal as it is let go, and the pacer must still be there then.
WatchPanel::~WatchPanel() {
    m_tree->showValues(nullptr);
    m_values.reset();
}

QScrollArea* WatchPanel::makePlotColumn() {
    QScrollArea* area = withRole(new QScrollArea(this), "plain");
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::TabFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followLanguage(
        area, [area] { area->setAccessibleName(tr("Pinned numbers, and what the game reports")); });
    QWidget* content = withRole(new QWidget(area), "content");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 2, 4, 2);
    layout->setSpacing(4);
    layout->addWidget(m_pins);
    layout->addWidget(new ReportRows(m_game.session(), content));
    layout->addStretch();
    area->setWidget(content);
    return area;
}

void WatchPanel::showEvent(QShowEvent* /*event*/) {
    if (m_values) return;
    m_values = std::make_unique<ValuesInView>(m_game.inside().tracer, m_game.inside().stepper);
    connect(m_values.get(), &ValuesInView::changed, this, &WatchPanel::requestValues);
    showValues();
}

void WatchPanel::hideEvent(QHideEvent* /*event*/) {
    m_tree->showValues(nullptr);
    m_values.reset();
    // Queued, since the viewport may be on its way out too.
    QMetaObject::invokeMethod(this, &WatchPanel::refreshMark, Qt::QueuedConnection);
}

/// Paused, all that changes together is shown once, and without delay.
void WatchPanel::requestValues() {
    using namespace std::chrono_literals;
    if (m_values) m_pacer.requestWithin(m_game.session().isPlaying() ? valuesPaceInPlay : 0ms);
}

void WatchPanel::showValues() {
    if (!m_values) return;
    m_tree->showValues(m_values.get());
    m_pins->showValues(*m_values);
    m_bar->refresh();
    if (!m_game.session().isPlaying()) refreshMark();
}

/// From the newest values and not the tree's, so that it keeps up with every frame.
void WatchPanel::drawMark(Sketch& sketch) const {
    if (!m_values || m_tree->pointedPath().isEmpty()) return;
    if (const std::optional<trace::Value> value = m_values->find(m_tree->pointedPath()))
        drawValueMark(sketch, *value, worldCameraOf(m_game.session().frame()));
}

/// The picture is drawn again only if it had a mark, or is to have one.
void WatchPanel::refreshMark() {
    const std::optional<trace::Value> value =
        m_values ? m_values->find(m_tree->pointedPath()) : std::nullopt;
    const bool isMarking = value && (value->point() || value->box());
    if (std::exchange(m_isMarking, isMarking) || isMarking) m_viewport.refresh();
}

} // namespace palanca

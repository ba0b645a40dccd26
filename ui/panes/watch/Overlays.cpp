#include "panes/watch/Overlays.h"

#include "engine/render/Placement.h"
#include "engine/run/InputFile.h"
#include "engine/run/WorldCamera.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace palanca {
namespace {

constexpr std::size_t mostBoxesNamedEach = 6;
constexpr std::size_t mostKindsColored = 64;
constexpr std::size_t mostBoxesOutlined = 2000;
const QColor overlayDark(16, 17, 22);
constexpr std::array hitBoxHues{55, 310, 120, 0, 245, 28, 85, 275}; // none is the ghosts' blue

std::vector<QRectF> boxesInSight(const Report::Boxes& group, Point camera, QSizeF screen) {
    std::vector<QRectF> places;
    for (const Rect& box : group.boxes) {
        const QRectF place = toRectF(box).normalized().translated(-camera.x, -camera.y);
        if (std::isfinite(place.right() + place.bottom()) && places.size() < mostBoxesOutlined &&
            place.adjusted(-1, -1, 1, 1).intersects(QRectF(QPointF(), screen)))
            places.push_back(place);
    }
    return places;
}

} // namespace

Overlays::Overlays(const Session& session, Viewport& viewport, QWidget* parent)
    : QWidget(parent), m_session(session), m_boxes(new QCheckBox(this)),
      m_keys(new QCheckBox(this)) {
    m_boxes->setObjectName("hitBoxes");
    m_keys->setObjectName("heldKeys");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(12);
    for (QCheckBox* option : {m_boxes, m_keys}) {
        option->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(option);
        connect(option, &QCheckBox::toggled, &viewport, &Viewport::refresh);
    }
    viewport.addLayer([this](Sketch& sketch) {
        if (m_boxes->isChecked()) drawBoxes(sketch);
        if (m_keys->isChecked()) drawKeys(sketch);
    });
    followLanguage(this, [this] {
        m_boxes->setText(tr("Hit boxes"));
        m_boxes->setToolTip(tr("Draw the boxes that the game reports, with their names"));
        m_keys->setText(tr("Keys"));
        m_keys->setToolTip(tr("Draw the keys that are held"));
    });
}

/// In order of first sight, so that a kind keeps its colour when others come and go.
QColor Overlays::colorOfBoxes(const std::string& name) {
    const auto index = std::size_t(std::ranges::find(m_kinds, name) - m_kinds.begin());
    if (index == m_kinds.size() && index < mostKindsColored) m_kinds.push_back(name);
    return QColor::fromHsv(hitBoxHues.at(index % hitBoxHues.size()), 130, 255);
}

/// The most numerous kinds go first, so that a floor of tiles does not cover the player.
void Overlays::drawBoxes(Sketch& sketch) {
    const Report& report = m_session.frame().report;
    const Point camera = worldCameraOf(m_session.frame());
    std::vector<std::pair<const std::string*, std::vector<QRectF>>> groups;
    groups.reserve(report.boxes.size());
    for (const Report::Boxes& group : report.boxes)
        groups.emplace_back(&group.name, boxesInSight(group, camera, sketch.screen()));
    std::ranges::stable_sort(groups, std::greater(),
                             [](const auto& group) { return group.second.size(); });

    for (const auto& [name, places] : groups) {
        const bool areFew = places.size() <= mostBoxesNamedEach;
        QColor color = colorOfBoxes(*name);
        color.setAlpha(areFew ? 255 : 150);
        for (const QRectF& place : places) sketch.outline(place, areFew ? 2 : 1, color);
    }
    for (auto group = groups.rbegin(); group != groups.rend(); ++group) {
        const auto& [name, places] = *group;
        const bool areFew = places.size() <= mostBoxesNamedEach;
        const QString count = areFew ? QString() : QString(" ×%1").arg(places.size());
        for (std::size_t i = 0; i < (areFew ? places.size() : 1); i++)
            sketch.tag(QString::fromStdString(*name) + count,
                       {places[i].center().x(), places[i].top() - sketch.pixel()},
                       colorOfBoxes(*name), overlayDark);
    }
}

/// The arrows and Space are always there, so that nothing jumps about as they are pressed.
void Overlays::drawKeys(Sketch& sketch) const {
    const std::vector<GameKey> held = keysInView();
    const double side = zoomed(22) * sketch.pixel();
    QRectF cap(side / 4, sketch.screen().height() - 2.75 * side, 0, side);
    for (int number = 0; number < gameKeyCount; number++) {
        const auto key = GameKey(number);
        const bool down = std::ranges::count(held, key) > 0;
        if (!down && key > GameKey::Space) continue;
        const QString caption = captionOf(key);
        cap.setWidth(caption.size() == 1 ? side : sketch.badgeSize(caption).width() - side / 2);
        sketch.box(cap, side / 5, down ? QColor(Qt::white) : QColor(16, 17, 22, 190));
        sketch.text(caption, cap.center(), side * 0.55, down ? overlayDark : QColor(170, 172, 184));
        cap.moveLeft(cap.right() + side / 8);
    }
}

/// With any that went down and up within this one tick.
std::vector<GameKey> Overlays::keysInView() const {
    const Recording& recording = m_session.recording();
    std::vector<GameKey> keys = recording.keysDownAt(m_session.tick());
    for (auto event =
             std::ranges::lower_bound(recording.events, m_session.tick(), {}, &Event::tick);
         event != recording.events.end() && event->tick == m_session.tick(); ++event)
        if (event->kind == Event::Kind::Press) keys.push_back(event->key);
    std::ranges::transform(keys, keys.begin(), withoutPad);
    return keys;
}

QString Overlays::captionOf(GameKey key) {
    static const QStringList arrows = {"←", "→", "↑", "↓"};
    if (key == GameKey::Space) return tr("Space");
    if (key == GameKey::Enter) return tr("Enter");
    if (key == GameKey::Click) return tr("Click");
    if (key == GameKey::RightClick) return tr("Right click");
    if (key == GameKey::Backspace) return "⌫";
    return arrows.value(int(key), QString::fromStdString(keyName(key)).toUpper());
}

} // namespace palanca

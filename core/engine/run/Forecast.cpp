#include "engine/run/Forecast.h"

#include "engine/run/WorldCamera.h"
#include "system/Languages.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr qsizetype mostNamesInASummary = 3;

float gapBetweenBoxes(const Rect& one, const Rect& other) {
    return std::hypot(one.x + one.width / 2 - other.x - other.width / 2,
                      one.y + one.height / 2 - other.y - other.height / 2);
}

Forecast::End endOfScene(const std::string& scene) {
    if (scene == "won") return Forecast::End::Won;
    return scene == "lost" || scene == "life_lost" ? Forecast::End::Lost : Forecast::End::None;
}

} // namespace

Point viewOrigin(const Frame& frame) {
    const Point camera = worldCameraOf(frame);
    return {camera.x + frame.report.scrolled.x, camera.y + frame.report.scrolled.y};
}

bool Forecast::Trail::moves() const {
    return std::ranges::any_of(
        boxes, [this](const Rect& box) { return gapBetweenBoxes(box, boxes.front()) > 1; });
}

QString Forecast::summary(Language language) const {
    QStringList names;
    for (const auto& [mark, place] : happenings)
        names << Bilingual{QString::fromStdString(mark.english),
                           QString::fromStdString(mark.spanish)}
                     .in(language);
    QStringList parts;
    while (!names.isEmpty() && parts.size() < mostNamesInASummary) {
        const QString name = names.front();
        const qsizetype times = names.removeAll(name);
        parts << name.left(24) + (times > 1 ? QString(" ×%1").arg(times) : QString());
    }
    const QString seconds =
        displayNumber(std::round(100.0 * (to - from) / ticksPerSecond) / 100, language);
    if (end == End::Won) parts << tr("wins after %1 s").arg(seconds);
    if (end == End::Lost) parts << tr("loses after %1 s").arg(seconds);
    if (end == End::Fault) parts << tr("an error after %1 s").arg(seconds);
    return parts.isEmpty() ? tr("plays on") : parts.join(", ");
}

ForecastBuilder::ForecastBuilder(std::string kind, Point screen)
    : m_forecast{.kind = std::move(kind)}, m_screen(screen) {}

void ForecastBuilder::add(const Frame& frame) {
    if (m_isComplete) return;
    const Report& report = frame.report;
    if (!m_sceneEnd) {
        m_forecast.from = frame.tick;
        m_forecast.origin = viewOrigin(frame);
    }
    m_forecast.to = frame.tick;
    if (const Report::Boxes* protagonists = report.protagonists()) {
        if (m_forecast.kind.empty()) m_forecast.kind = protagonists->name;
        const std::vector<Rect> boxes = onScreen(report, *protagonists);
        if (!boxes.empty()) m_forecast.protagonist = boxes.front();
        if (!boxes.empty() && protagonists->name != m_forecast.kind) extendRoute(boxes.front());
    }

    std::vector<Rect> followed;
    for (const Report::Boxes& group : report.boxes) {
        if (group.name == m_forecast.kind) followed = onScreen(report, group);
        if (m_forecast.kinds.size() < Forecast::mostKinds &&
            std::ranges::count(m_forecast.kinds, group.name) == 0)
            m_forecast.kinds.push_back(group.name);
    }
    const std::vector<std::size_t> wereOpen = m_open;
    extendTrails(followed);

    const Forecast::End end = endOfScene(report.scene);
    if (std::exchange(m_sceneEnd, end) == Forecast::End::None && end != Forecast::End::None) {
        m_forecast.end = end;
        m_forecast.cause = report.cause;
    }
    m_isComplete = m_forecast.end != Forecast::End::None || report.ended() || frame.playAgain ||
                   hasScrolledAway(frame);
    if (m_forecast.end != Forecast::End::None) return;

    // A box that goes away just as something happens, as a shot does, is where it happened.
    std::optional<Rect> place = m_forecast.protagonist;
    for (const std::size_t trail : wereOpen)
        if (m_forecast.trails[trail].lastTick() < frame.tick)
            place = m_forecast.trails[trail].boxes.back();
    for (const Mark& mark : frame.outputs.marks)
        if (m_forecast.happenings.size() < Forecast::mostHappenings)
            m_forecast.happenings.push_back({mark, place});
}

void ForecastBuilder::addFault() {
    if (!std::exchange(m_isComplete, true) && m_sceneEnd) m_forecast.end = Forecast::End::Fault;
}

std::vector<Rect> ForecastBuilder::onScreen(const Report& report,
                                            const Report::Boxes& group) const {
    std::vector<Rect> boxes;
    for (Rect box : group.boxes) {
        box.x += report.scrolled.x - m_forecast.origin.x;
        box.y += report.scrolled.y - m_forecast.origin.y;
        if (boxes.size() < Forecast::mostBoxes &&
            std::isfinite(box.x + box.y + box.width + box.height))
            boxes.push_back(box);
    }
    return boxes;
}

/// Boxes have no identity, but games list them in a steady order. So the two lists are walked side
/// by side, and the longer one skips an entry wherever its next fits better.
void ForecastBuilder::extendTrails(const std::vector<Rect>& boxes) {
    std::vector<Forecast::Trail>& trails = m_forecast.trails;
    const auto gap = [&](std::size_t old, std::size_t fresh) {
        return gapBetweenBoxes(trails[m_open[old]].boxes.back(), boxes[fresh]);
    };
    std::vector<std::size_t> open;
    std::size_t old = 0;
    for (std::size_t fresh = 0; fresh < boxes.size(); fresh++) {
        const std::size_t left = boxes.size() - fresh;
        while (m_open.size() - old > left && gap(old + 1, fresh) < gap(old, fresh)) old++;
        const bool isNew = old == m_open.size() ||
                           (m_open.size() - old < left && gap(old, fresh + 1) < gap(old, fresh));
        if (isNew || isAJump(trails[m_open[old]].boxes.back(), boxes[fresh])) {
            open.push_back(trails.size());
            trails.push_back({m_forecast.to});
        } else {
            open.push_back(m_open[old]);
        }
        trails[open.back()].boxes.push_back(boxes[fresh]);
        if (!isNew) old++;
    }
    m_open = std::move(open);
}

void ForecastBuilder::extendRoute(const Rect& box) {
    std::vector<Rect>& route = m_forecast.route;
    if (!route.empty() && isAJump(route.back(), box)) route.clear();
    route.push_back(box);
}

bool ForecastBuilder::isAJump(const Rect& before, const Rect& after) const {
    const float side = std::max(m_screen.x, m_screen.y);
    return gapBetweenBoxes(before, after) >
           std::clamp(3 * std::max(after.width, after.height), side / 10, side / 4);
}

/// What leaves by an edge that the view is not moving towards, as a high jump does, may come back.
bool ForecastBuilder::hasScrolledAway(const Frame& frame) const {
    if (!m_forecast.protagonist) return false;
    const Rect box = *m_forecast.protagonist;
    const Point origin = viewOrigin(frame);
    return (origin.x != m_forecast.origin.x && (box.x > m_screen.x || box.x + box.width < 0)) ||
           (origin.y != m_forecast.origin.y && (box.y > m_screen.y || box.y + box.height < 0));
}

} // namespace palanca

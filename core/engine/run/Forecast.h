#pragma once

#include "runtime/wire/Messages.h"

#include <QCoreApplication>

namespace palanca {

/// Where a game's world lies under its screen.
Point viewOrigin(const Frame& frame);

/// What happens in the ticks after one, seen on the screen of that tick, held still.
struct Forecast {
    Q_DECLARE_TR_FUNCTIONS(Forecast)

public:
    /// One box, at each tick from `from` on, until it goes away or jumps elsewhere.
    struct Trail {
        Tick from = 0;
        std::vector<Rect> boxes{};

        Tick lastTick() const { return from + Tick(boxes.size()) - 1; }
        bool moves() const;
        bool operator==(const Trail&) const = default;
    };
    struct Happening {
        Mark mark;
        std::optional<Rect> place;
        bool operator==(const Happening&) const = default;
    };
    enum class End { None, Won, Lost, Fault }; ///< a lost life counts as Lost

    static constexpr std::size_t mostBoxes = 200;
    static constexpr std::size_t mostKinds = 30;
    static constexpr std::size_t mostHappenings = 40;

    /// In a few words, such as "Jab ×2, loses after 1.5 s".
    QString summary(Language language) const;
    bool operator==(const Forecast&) const = default;

    Tick from = 0;
    Tick to = 0;
    Point origin{};                   ///< viewOrigin() at `from`
    std::string kind{};               ///< the name of the boxes that the trails follow
    std::vector<std::string> kinds{}; ///< all that were reported
    std::vector<Trail> trails{};
    std::vector<Happening> happenings{};
    End end = End::None;
    std::string cause{};
    std::optional<Rect> protagonist{}; ///< where it was last seen
    std::vector<Rect> route{};         ///< the protagonist's since its last jump, if not followed
};

/// Puts a forecast together from the frames of consecutive ticks.
class ForecastBuilder {
public:
    /// An empty `kind` follows the protagonist.
    ForecastBuilder(std::string kind, Point screen);

    /// Ignored once the run has ended, or the protagonist has scrolled out of sight.
    void add(const Frame& frame);
    /// The tick after the last one that was added faults.
    void addFault();
    const Forecast& forecast() const { return m_forecast; }

private:
    std::vector<Rect> onScreen(const Report& report, const Report::Boxes& group) const;
    void extendTrails(const std::vector<Rect>& boxes);
    void extendRoute(const Rect& box);
    bool isAJump(const Rect& before, const Rect& after) const;
    bool hasScrolledAway(const Frame& frame) const;

    Forecast m_forecast;
    Point m_screen;
    std::vector<std::size_t> m_open; ///< the trails of the last tick's boxes, in their order
    std::optional<Forecast::End> m_sceneEnd; ///< of the last frame
    bool m_isComplete = false;
};

} // namespace palanca

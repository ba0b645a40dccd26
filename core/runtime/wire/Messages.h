#pragma once

// What the IDE and the player process say to each other. Each Show gets one Frame in reply, or
// else a Fault, after which the player is gone.

#include "runtime/wire/BotMessages.h"
#include "runtime/wire/CheckMessages.h"
#include "runtime/wire/DrawList.h"
#include "runtime/wire/Event.h"
#include "runtime/wire/Oddities.h"
#include "runtime/wire/SoundCue.h"
#include "runtime/wire/TraceMessages.h"
#include "runtime/wire/View.h"

#include <array>
#include <optional>
#include <variant>

namespace palanca {

using Seed = std::uint32_t;

/// A player says this first, before any of a game's code can run.
constexpr std::string_view playerGreeting = "!";

/// The first message to a player: the bytes of each library that it will need.
struct Load {
    std::string game;
    std::string bot;           ///< empty for the general bot
    std::string checks;        ///< may be empty
    bool looksArePure = false; ///< the game's `draw` and `inspect` are known to change nothing
    auto fields(auto&& visit) { return visit(game, bot, checks, looksArePure); }
};

/// Starts a run with no events yet.
struct Begin {
    Seed seed = 1;
    bool again = false;
};

/// Replaces the run's events from tick `from` on.
struct Record {
    Tick from = 0;
    std::vector<Event> events;
    auto fields(auto&& visit) { return visit(from, events); }
};

/// Goes to a tick, forwards or back, or as far as the game's asking to play again.
struct Show {
    Tick tick = 0;
    bool live = false; ///< being played now: its sounds, score and printing count
    bool draw = true;
    bool beforeEnding = false; ///< stop at the last tick before "won" or "lost", if that is sooner
    View view{};
    std::vector<Event> preview{}; ///< Set events that only this frame's `draw` sees
    std::optional<Drive> bot{};
    auto fields(auto&& visit) { return visit(tick, live, draw, beforeEnding, view, preview, bot); }
};

/// As a Show of each tick from `from` to `to` that draws nothing, and is live after the first. Of
/// the boxes that are neither `followed` nor the protagonists, only the names are reported.
struct Foresee {
    Tick from = 0;
    Tick to = 0;
    View view{};
    std::string followed{}; ///< empty for the first protagonists that are seen
    auto fields(auto&& visit) { return visit(from, to, view, followed); }
};

using Request =
    std::variant<Begin, Record, Show, Foresee, Playout, Search, RunCheck, trace::Question>;

/// What the game's `inspect` said.
struct Report {
    struct Number {
        std::string name;
        double value = 0;
        bool operator==(const Number&) const = default;
        auto fields(auto&& visit) { return visit(name, value); }
    };
    struct Boxes {
        std::string name;
        std::vector<Rect> boxes;
        bool operator==(const Boxes&) const = default;
        auto fields(auto&& visit) { return visit(name, boxes); }
    };

    std::string scene;
    std::vector<Number> numbers;
    std::vector<Boxes> boxes;
    Point camera;
    Point scrolled;
    std::optional<double> score;
    std::string cause;

    bool ended() const { return scene == "won" || scene == "lost"; }
    /// The boxes named "player", or else the first that were reported. Null if there are none.
    const Boxes* protagonists() const {
        for (const Boxes& group : boxes)
            if (group.name == "player") return &group;
        return boxes.empty() ? nullptr : &boxes.front();
    }
    bool operator==(const Report&) const = default;
    auto fields(auto&& visit) {
        return visit(scene, numbers, boxes, camera, scrolled, score, cause);
    }
};

struct Mark {
    Tick tick = 0;
    std::string english;
    std::string spanish;
    bool operator==(const Mark&) const = default;
    auto fields(auto&& visit) { return visit(tick, english, spanish); }
};

/// What `update` sent out during the ticks that a live Show played.
struct Outputs {
    std::vector<SoundCue> sounds;
    std::vector<Mark> marks;
    std::optional<std::int32_t> score;
    std::vector<Growth> growth{};
    auto fields(auto&& visit) { return visit(sounds, marks, score, growth); }
};

struct Frame {
    Tick tick = 0;
    bool playAgain = false; ///< the run is over, and cannot go past this tick
    Report report;
    DrawList picture;
    Outputs outputs;
    std::vector<Event> events; ///< a driving bot's; the player has added them to its own recording
    auto fields(auto&& visit) { return visit(tick, playAgain, report, picture, outputs, events); }
};

/// Why a game stopped. It is written from signal handlers, so it owns no memory.
struct Fault {
    enum class Kind : std::uint32_t {
        ComputerFailed, ///< no code is to blame; `text` has the system's words, if any
        MissingBody,    ///< `text` is the linker's name for the function
        EndlessLoop,
        Waiting,      ///< asleep, or reading from the keyboard
        BadIndex,     ///< `index` in something of `size`; size is -1 if unknown
        FullList,     ///< of `size`
        NoSuchPlayer, ///< `index`
        NoSuchDigit,
        NullPointer,
        BadMemory,
        BadDelete,
        DivisionByZero,
        MissingReturn,
        EndlessRecursion,
        LargeVariable, ///< `size` is the stack's limit in MiB
        Thread,
        Exception,   ///< `text` is its what()
        FailedCheck, ///< an assert of the game's or the standard library's; `text` is its condition
        OutOfMemory, ///< `size` is the limit in MiB
        TooLarge,    ///< `index` MiB at once; `size` is the limit
        TooMuchDrawing,  ///< `size` is the limit
        TooMuchPainting, ///< `size` is the limit in screens
        TooMuchReporting,
        Exited,
        NoSuchNumber, ///< that a bot asked for; `text` is its name
        NoSuchBox,
        NoSuchConstant,
        NoPlay, ///< a playtest spent `size` seconds outside "play"; `text` is the scene
        Lost,   ///< the process ended, or spoke nonsense, with no explanation
    };

    Kind kind = Kind::Lost;
    Tick tick = 0;
    std::int32_t index = 0;
    std::int32_t size = 0;
    std::int32_t line = 0;                 ///< in the game's source; 0 until it is known
    std::array<std::uint32_t, 12> stack{}; ///< addresses in the built game, innermost first
    std::array<char, 200> text{};
    bool inBot = false;    ///< the line and the stack are the bot's, and the game is not to blame
    bool inChecks = false; ///< likewise, for checks.cpp
    std::int32_t move = 0; ///< how far a check's script had got
};

using Reply = std::variant<Fault, Frame, Played, Searched, Checked, trace::Answer>;

} // namespace palanca

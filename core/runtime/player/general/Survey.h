#pragma once

#include "runtime/player/general/Lookahead.h"

namespace palanca::general {

constexpr Keys keysFrom(GameKey first, GameKey last) { return 2 * only(last) - only(first); }
/// A pad does nothing that these cannot.
constexpr Keys keyboardKeys = keysFrom(GameKey::Left, GameKey::Backspace) & ~only(GameKey::Click);
constexpr Keys arrowKeys = keysFrom(GameKey::Left, GameKey::Down);
constexpr Keys steeringKeys = arrowKeys | only(letterKey('w')) | only(letterKey('a')) |
                              only(letterKey('s')) | only(letterKey('d'));
constexpr Keys mouseButtons = only(GameKey::Click) | only(GameKey::RightClick);

/// What each input does at one moment, found by trying it on a copy and comparing the memory.
struct Survey {
    struct Trials {
        Keys held = 0;      ///< throughout, as a dash shows only while walking
        Keys preferred = 0; ///< of several keys that do the same
        std::vector<Point> places{};
        std::vector<std::string> texts{};
    };

    static Survey of(Lookahead& copies, const Snapshot& here, const Trials& trials);
    /// Far quicker than a survey.
    static bool anyMatters(Lookahead& copies, const Snapshot& here, Keys keys);

    Keys acting = 0;     ///< each does something that no other does
    Keys copying = 0;    ///< each does what another does
    Keys pausing = 0;    ///< each takes the game out of play
    Keys restarting = 0; ///< each has the game call playAgain()
    bool mouseActs = false;
    bool wheelActs = false;
    bool typingActs = false;

    bool anythingActs() const { return acting != 0 || mouseActs || wheelActs || typingActs; }
};

} // namespace palanca::general

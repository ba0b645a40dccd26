#pragma once

#include "runtime/player/general/Survey.h"
#include "runtime/player/general/Vocabulary.h"

namespace palanca::general {

/// The inputs that have mattered in a game so far, and random moves made of them.
class Repertoire {
public:
    Repertoire(Lookahead& copies, Dice& dice);

    // These three leave the copy anywhere.
    Survey survey(const Snapshot& here);
    /// Whether a key that has never mattered may do so here, such as one that opens a door.
    bool suspectsMore(const Snapshot& here);
    /// The mouse will go mostly to what is drawn there.
    void aim(const Snapshot& here);

    bool usesMouse() const { return m_usesMouse; }
    Keys keys() const { return m_ever; }
    Keys pauses() const { return m_pauses; }

    /// Appends a way to play for a moment.
    void addGesture(Moves& moves);
    /// Appends something that might get past a title, a pause or an ending.
    void addKnock(Moves& moves);
    /// Appends any key at all.
    void addStrayKey(Moves& moves);

private:
    Keys oneOf(Keys keys);
    Keys steering(Keys before);
    Keys buttons();
    Point place();
    void addTyping(Moves& moves);

    Lookahead& m_copies;
    Dice& m_dice;
    Vocabulary m_vocabulary;
    std::vector<std::vector<Point>> m_targets; ///< by the line that draws them
    int m_surveys = 0;
    Keys m_ever = 0;
    std::array<Keys, 2> m_lately{}; ///< in this stretch of surveys, and in the one before
    Keys m_explained = 0;           ///< have had some effect, of use or not
    Keys m_pauses = 0;
    Keys m_avoided = 0;
    bool m_usesMouse = false;
    bool m_usesWheel = false;
    bool m_usesTyping = false;
};

} // namespace palanca::general

#include "runtime/player/general/Repertoire.h"

#include "runtime/player/general/Surroundings.h"

#include <map>

namespace palanca::general {
namespace {

constexpr int surveysInAStretch = 8;
constexpr int placesInASurvey = 4;
constexpr int textsInASurvey = 3;
constexpr Tick ticksOfATap = 3;

constexpr std::array<Keys, 4> opposites{
    only(GameKey::Left) | only(GameKey::Right), only(GameKey::Up) | only(GameKey::Down),
    only(letterKey('a')) | only(letterKey('d')), only(letterKey('w')) | only(letterKey('s'))};
constexpr std::array<Tick, 12> gestureLengths{2, 3, 4, 6, 8, 10, 12, 12, 16, 20, 24, 36};

} // namespace

Repertoire::Repertoire(Lookahead& copies, Dice& dice)
    : m_copies(copies), m_dice(dice), m_vocabulary(copies.library()) {}

Survey Repertoire::survey(const Snapshot& here) {
    aim(here);
    Survey::Trials trials{.held = m_surveys % 4 == 3 ? steering(0) : 0, .preferred = m_ever};
    for (int i = 0; i < placesInASurvey; i++) trials.places.push_back(place());
    for (int i = 0; i < textsInASurvey; i++) trials.texts.push_back(m_vocabulary.pick(m_dice));
    const Survey found = Survey::of(m_copies, here, trials);

    if (++m_surveys % surveysInAStretch == 0) m_lately = {0, m_lately[0]};
    m_lately[0] |= found.acting;
    m_ever |= found.acting;
    m_pauses |= found.pausing;
    const Keys needed = found.acting & ((found.acting & ~m_pauses) == 0 ? m_pauses : ~m_pauses);
    m_avoided = (m_avoided | m_pauses | found.restarting) & ~needed;
    m_explained |= found.acting | found.copying | m_avoided;
    m_usesMouse |= found.mouseActs;
    m_usesWheel |= found.wheelActs;
    m_usesTyping |= found.typingActs;
    return found;
}

/// Only some of them, since two keys can cancel each other.
bool Repertoire::suspectsMore(const Snapshot& here) {
    const Keys some = m_dice.bits();
    return Survey::anyMatters(m_copies, here, keyboardKeys & ~m_explained & (some | m_dice.bits()));
}

/// By line, so that one button is not lost among a hundred stars.
void Repertoire::aim(const Snapshot& here) {
    m_targets.clear();
    m_copies.restore(here);
    const Lookahead::Picture* picture = m_copies.draw();
    if (!picture) return;
    const Box screen{0, 0, picture->list.screen.x, picture->list.screen.y};
    std::map<int, std::vector<Point>> byLine;
    for (const Shape& shape : picture->list.shapes) {
        const Vec middle = onScreen(shape, picture->list).center();
        if (screen.contains(middle) && shape.box.width < screen.width)
            byLine[shape.line].push_back({float(int(middle.x)), float(int(middle.y))});
    }
    for (auto& [line, places] : byLine) m_targets.push_back(std::move(places));
}

/// Whole pixels, so that a saved recording holds them exactly.
Point Repertoire::place() {
    if (!m_targets.empty() && m_dice.chance(0.7F)) return m_dice.among(m_dice.among(m_targets));
    const Vec screen = m_copies.screen();
    const auto along = [this](float side) {
        return float(m_dice.between(0, side >= 1 ? int(std::min(side, 16384.0F)) - 1 : 0));
    };
    const float x = along(screen.x);
    return {x, along(screen.y)};
}

Keys Repertoire::oneOf(Keys keys) {
    if (keys == 0) return 0;
    for (std::size_t skip = m_dice.below(std::size_t(std::popcount(keys))); skip > 0; skip--)
        keys &= keys - 1;
    return firstOf(keys);
}

Keys Repertoire::steering(Keys before) {
    Keys keys = 0;
    for (const Keys pair : opposites) {
        const Keys usable = pair & m_ever & ~m_avoided;
        if (usable == 0) continue;
        if (m_dice.chance(0.3F))
            keys |= before & usable;
        else if (m_dice.chance(usable == pair ? 0.65F : 0.35F))
            keys |= oneOf(usable);
    }
    return keys;
}

Keys Repertoire::buttons() {
    const Keys usable = m_ever & ~m_avoided & ~steeringKeys;
    const Keys likely = usable & (m_lately[0] | m_lately[1]);
    Keys keys = 0;
    for (const float probability : {0.55F, 0.1F}) {
        if (!m_dice.chance(probability)) break;
        keys |= oneOf(m_dice.chance(0.85F) ? likely : usable);
    }
    return keys;
}

void Repertoire::addTyping(Moves& moves) {
    moves.push_back({.ticks = ticksOfATap, .typed = m_vocabulary.pick(m_dice)});
    if (m_dice.chance(0.8F)) moves.push_back({only(GameKey::Enter), ticksOfATap});
}

void Repertoire::addGesture(Moves& moves) {
    if (m_usesTyping && m_dice.chance(0.5F)) return addTyping(moves);
    Move move{steering(moves.empty() ? 0 : moves.back().keys)};
    move.keys |= buttons();
    move.ticks = m_dice.among(gestureLengths);
    move.pressesAgain = m_dice.chance(0.7F);
    const bool needsOnlyMouse = (m_ever & steeringKeys) == 0 || (move.keys & mouseButtons) != 0;
    if (m_usesMouse && m_dice.chance(needsOnlyMouse ? 0.85F : 0.25F)) move.mouse = place();
    if (m_usesWheel && m_dice.chance(0.3F)) move.wheel = m_dice.chance(0.5F) ? 1 : -1;
    append(moves, std::move(move));
}

void Repertoire::addKnock(Moves& moves) {
    const std::size_t way = m_dice.below(10);
    if (way < 3)
        moves.push_back({only(way < 2 ? GameKey::Enter : GameKey::Space), ticksOfATap, true});
    else if (way < 6)
        moves.push_back({only(GameKey::Click), ticksOfATap, true, place()});
    else if (way < 7)
        addTyping(moves);
    else
        moves.push_back(
            {oneOf(way < 9 && m_explained != 0 ? m_explained : keyboardKeys), ticksOfATap, true});
    moves.push_back({0, ticksOfATap});
}

void Repertoire::addStrayKey(Moves& moves) {
    const Keys among = m_dice.chance(0.5F) ? m_explained : keyboardKeys | mouseButtons;
    moves.push_back({oneOf(among), ticksOfATap, true, place()});
}

} // namespace palanca::general

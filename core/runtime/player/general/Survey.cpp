#include "runtime/player/general/Survey.h"

#include <algorithm>

namespace palanca::general {
namespace {

constexpr Tick ticksOfAProbe = 2;
constexpr Keys keysThatMayPause = only(GameKey::Enter) | keysFrom(GameKey::A, GameKey::Z);

/// Plays moves from one moment, again and again.
class Prober {
public:
    Prober(Lookahead& copies, const Snapshot& here, Keys held)
        : m_copies(copies), m_here(here), m_held(held), m_hangs(copies.hangs()) {}

    /// Equal for moves that have the same effect. Each key is also let go, which may be what
    /// counts.
    std::size_t effectOf(std::initializer_list<Move> moves) {
        if (m_copies.hangs() > m_hangs) return std::size_t(Stage::Faulted); // too slow to repeat
        m_copies.restore(m_here);
        for (Move move : moves) {
            move.keys |= m_held;
            if (isDeadEnd(m_stage = m_copies.step(move))) return std::size_t(m_stage);
            if (isDeadEnd(m_stage = m_copies.step({m_held}))) return std::size_t(m_stage);
        }
        return m_copies.digest();
    }
    static Move press(Keys keys) { return {keys, ticksOfAProbe}; }

    /// After the last moves.
    Stage stage() { return isDeadEnd(m_stage) ? m_stage : m_copies.look().stage; }

    /// A pause that `inspect` does not report: other keys do nothing until it is pressed again.
    bool pauses(Keys key, Keys other) {
        return effectOf({press(key), press(other)}) == effectOf({press(key), press(0)}) &&
               effectOf({press(key), press(key), press(other)}) !=
                   effectOf({press(key), press(key), press(0)});
    }

private:
    Lookahead& m_copies;
    const Snapshot& m_here;
    Keys m_held;
    int m_hangs;
    Stage m_stage = Stage::Playing;
};

void surveyKeys(Survey& survey, Prober& prober, Keys preferred) {
    std::vector<std::size_t> effects{prober.effectOf({Prober::press(0)})};
    const bool goesOn = prober.stage() == Stage::Playing;
    const Keys all = keyboardKeys | mouseButtons;
    for (Keys keys : {all & preferred, all & ~preferred}) {
        for (; keys != 0; keys &= keys - 1) {
            const Keys key = firstOf(keys);
            const std::size_t effect = prober.effectOf({Prober::press(key)});
            if (effect == effects.front()) continue;
            if (std::ranges::count(effects, effect) > 0) {
                survey.copying |= key;
                continue;
            }
            effects.push_back(effect);
            const Stage stage = prober.stage();
            if (stage == Stage::Restarted)
                survey.restarting |= key;
            else
                (goesOn && stage == Stage::Waiting ? survey.pausing : survey.acting) |= key;
        }
    }
    for (Keys keys = survey.acting & keysThatMayPause; keys != 0; keys &= keys - 1) {
        const Keys other = firstOf(survey.acting & ~firstOf(keys));
        if (other != 0 && prober.pauses(firstOf(keys), other)) survey.pausing |= firstOf(keys);
    }
    survey.acting &= ~survey.pausing;
}

void surveyMouse(Survey& survey, Prober& prober, const std::vector<Point>& places) {
    const std::size_t idle = prober.effectOf({Prober::press(0)});
    for (const Keys button : {Keys(0), only(GameKey::Click), only(GameKey::RightClick)}) {
        const std::size_t unmoved = prober.effectOf({Prober::press(button)});
        for (const Point place : places) {
            const std::size_t hover =
                button == 0 ? idle : prober.effectOf({{0, ticksOfAProbe, false, place}});
            const std::size_t effect = prober.effectOf({{button, ticksOfAProbe, false, place}});
            if (effect == unmoved || effect == hover || prober.stage() == Stage::Restarted)
                continue;
            survey.mouseActs = true;
            if ((survey.copying & button) == 0) survey.acting |= button;
            break;
        }
    }
    survey.wheelActs = prober.effectOf({{.ticks = ticksOfAProbe, .wheel = 1}}) != idle ||
                       prober.effectOf({{.ticks = ticksOfAProbe, .wheel = -1}}) != idle;
}

} // namespace

Survey Survey::of(Lookahead& copies, const Snapshot& here, const Trials& trials) {
    Prober prober(copies, here, trials.held);
    Survey survey;
    surveyKeys(survey, prober, trials.preferred);
    surveyMouse(survey, prober, trials.places);
    const std::size_t idle = prober.effectOf({Prober::press(0)});
    survey.typingActs = std::ranges::any_of(trials.texts, [&](const std::string& text) {
        return prober.effectOf({{.ticks = ticksOfAProbe, .typed = text}}) != idle;
    });
    return survey;
}

bool Survey::anyMatters(Lookahead& copies, const Snapshot& here, Keys keys) {
    Prober prober(copies, here, 0);
    return prober.effectOf({{keys}}) != prober.effectOf({{}});
}

} // namespace palanca::general

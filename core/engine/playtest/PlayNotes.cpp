#include "engine/playtest/PlayNotes.h"

#include "compile/mistakes/Uses.h"
#include "engine/playtest/CameraNote.h"
#include "engine/playtest/FileNotes.h"
#include "engine/playtest/TuneNotes.h"
#include "engine/run/Replay.h"

#include <algorithm>

namespace palanca {
namespace {

using mistakes::Code;

const Rule notANumber{
    "not-a-number",
    Rule::Plays,
    QT_TRANSLATE_NOOP("Problem",
                      "This draws nothing, because its position or its size has stopped being a "
                      "number. Look for the square root of a negative number, or for a value that "
                      "is multiplied at each tick until it is infinite."),
    {"top: #include <cmath>\nupdate: game.ball.x = sqrt(game.speed - 1); draw: "
     "⟦canvas.circle(game.ball, 8, WHITE);⟧",
     "game.hero.x = game.hero.x * 10 + 1; draw: ⟦canvas.box(game.hero, WHITE);⟧",
     "game.hero.x += 1e6; draw: canvas.box(game.hero, WHITE); canvas.circle(game.ball, 0, "
     "WHITE);"}};

const Rule onlyGrows{
    "only-grows",
    Rule::Plays,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` only ever grows, and the game will stop when it passes %2 items. Take out those that "
        "are no longer needed with `removeIf`, or check `full()` before adding."),
    {"top: List<Vec> shots; update: if (++game.score % 5 == 0) shots.⟦add⟧(game.ball);",
     R"(top: List<Vec, 64> shots; bool isGone(Vec at) { return at.y < 0; } update: shots.removeIf(isGone); if (++game.score % 5 == 0) shots.⟦add⟧(game.ball);)",
     "if (++game.score == 1) for (int i = 0; i < 8; i++) game.rocks.add({});",
     "if (!game.rocks.full()) game.rocks.add({});",
     "top: List<int, 64> trail; update: trail.add(1); if (trail.size() > 60) trail.removeAt(0);"}};

constexpr std::size_t mostThingsNoted = 100; // a game can make up a new name in every frame
constexpr Tick ticksBetweenLooks = 15;

/// For a list that nothing takes from.
bool hasKeptGrowing(const Growth& growth) {
    return growth.ticks >= std::clamp(growth.capacity / 4 * 3, 4, 24);
}

/// For one whose items may yet be taken out.
bool isAboutToOverflow(const Growth& growth) {
    return growth.capacity >= 32 && growth.size >= growth.capacity - growth.capacity / 10;
}

std::optional<Problem> noteOfGrowth(const Code& code, const Growth& growth) {
    for (const Index add : code.placesOf("add")) {
        const Symbol* list =
            code[add].line == growth.line && code[add - 1] == "." ? code.own(add - 2) : nullptr;
        if (!list) continue;
        bool mayShrink = list->type.isReference;
        // By name, so that a list which is handed on to a function is still the same one.
        for (const Index use : code.placesOf(code[add - 2].text)) {
            const Binding over = code.binding(code.operatorOver(code.chainAround(use)));
            const Node* loop = code.around(use, Node::Kind::Loop);
            const bool onlyWalksIt = loop && code.parent(use) == loop->header && !loop->holds(add);
            if (code[use + 2] == "full" || (code[use + 2] == "size" && !onlyWalksIt &&
                                            (over == Binding::Order || over == Binding::Equality)))
                return std::nullopt;
            const SimpleType wanted = code.typeWantedFor(code.chainAround(use));
            mayShrink |= among(code[use + 2], "removeAt removeIf clear") || code[use + 1] == "=" ||
                         (wanted.name == "List" && wanted.isReference && !wanted.isConst);
        }
        if (mayShrink && !isAboutToOverflow(growth)) return std::nullopt;
        return code.problem(
            onlyGrows, add,
            {code.quote({code.chainAround(add).first, add - 2}), QString::number(growth.capacity)});
    }
    return std::nullopt;
}

Expression wholeLine(const Code& code, int line) {
    Expression tokens{code.at(line, 1), code.at(line, 1)};
    while (!code.endsLine(tokens.last)) tokens.last++;
    return tokens;
}

} // namespace

bool PlayNotes::watch(const Frame& frame) {
    bool isNews = false;
    const auto noteFile = [&](std::string_view name, int line) {
        if (m_files.size() < mostThingsNoted && !m_files.contains(name))
            isNews |= m_files.emplace(name, line).second;
    };
    for (const Shape& shape : frame.picture.shapes)
        if (shape.kind == Shape::Kind::Picture) noteFile(frame.picture.textOf(shape), shape.line);
    for (const SoundCue& sound : frame.outputs.sounds)
        if (!sound.file.empty()) noteFile(sound.file, 0);
    const Music& music = frame.picture.music;
    if (!music.file.empty()) noteFile(music.file, music.line);
    if (!music.notes.empty() && m_tunes.size() < mostThingsNoted)
        isNews |= m_tunes.try_emplace(music.notes, music.line).second;
    if (frame.picture.lostLine > 0 && m_lostShapes.size() < mostThingsNoted)
        isNews |= m_lostShapes.insert(frame.picture.lostLine).second;
    for (const Growth& growth : frame.outputs.growth) isNews |= watchGrowth(growth);
    return isNews;
}

bool PlayNotes::watchGrowth(const Growth& growth) {
    if (m_growing.size() >= mostThingsNoted) return false;
    Growth& known = m_growing[growth.line];
    const std::int64_t ticks =
        std::int64_t(growth.ticks) + (growth.firstSize > known.size ? known.ticks : 0);
    known = growth;
    known.ticks = std::int32_t(std::clamp<std::int64_t>(ticks, 0, 1000));
    if (!hasKeptGrowing(known) || known.capacity <= 0) return false;
    const auto [grown, isNew] = m_grown.emplace(growth.line, known);
    if (isNew || isAboutToOverflow(grown->second) || !isAboutToOverflow(known)) return isNew;
    grown->second = known;
    return true;
}

bool PlayNotes::watchCameras(const Frame& frame) {
    if (m_cameras) return false;
    const std::optional<Point> drawn = cameraAtOdds(frame);
    if (drawn) m_cameras = {*drawn, frame.report.camera};
    return drawn.has_value();
}

void PlayNotes::watchReplay(const Built& built, const Recording& recording, Tick ticks) {
    Replay replay(built, recording);
    for (Tick tick = 0; tick < ticks;) {
        tick = std::min(tick + ticksBetweenLooks, ticks);
        const Reply reply = replay.goTo(tick, true);
        const auto* frame = std::get_if<Frame>(&reply);
        if (!frame) return;
        watch(*frame);
        watchCameras(*frame);
    }
}

Problems PlayNotes::notes(const std::string& source, const QStringList& folders) const {
    const Code code(source);
    Problems notes = notesOfMissingFiles(code, m_files, folders);
    for (const Problem& note : notesOfBadTunes(code, m_tunes)) notes.push_back(note);
    for (const int line : m_lostShapes)
        notes.push_back(code.problem(notANumber, wholeLine(code, line)));
    if (m_cameras) notes.push_back(noteOfCameras(code, m_cameras->first, m_cameras->second));
    for (const auto& [line, growth] : m_grown)
        if (const auto note = noteOfGrowth(code, growth)) notes.push_back(*note);
    for (Problem& note : notes) note.severity = Problem::Severity::Warning;
    return notes;
}

bool PlayNotes::isAboutAFile(const Problem& note) {
    return note.rule->name.starts_with("missing-file");
}

} // namespace palanca

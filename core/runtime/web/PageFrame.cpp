#include "runtime/web/PageFrame.h"

#include "runtime/run/ReportJson.h"
#include "runtime/sound/Synthesiser.h"

#include <cmath>
#include <utility>

namespace palanca {
namespace {

std::string bulkJson(const auto& items) {
    return '[' + std::to_string(std::uintptr_t(items.data())) + ',' +
           std::to_string(items.size() * sizeof items[0]) + ']';
}

void addShapeNumbers(std::vector<float>& numbers, const Shape& shape, const Transform& to) {
    const auto add = [&numbers](auto... values) {
        numbers.insert(numbers.end(), {float(values)...});
    };
    const Fill& fill = shape.fill;
    add(shape.kind, shape.anchor, shape.size, shape.first, shape.count);
    add(shape.box.x, shape.box.y, shape.box.width, shape.box.height);
    add(to.m11, to.m12, to.m21, to.m22, to.dx, to.dy);
    add(fill.kind, fill.center.x, fill.center.y, fill.radius);
    for (const Rgba color : {fill.from, fill.to})
        add(color.red, color.green, color.blue, color.alpha);
    add(shape.sheet.frame, shape.sheet.columns, shape.sheet.rows);
}

} // namespace

const char* PageFrame::layOut(Frame frame, Tick ticks, const BestScores& best) {
    m_frame = std::move(frame);
    m_samples.clear();
    m_shapes.clear();
    const DrawList& list = m_frame.picture;
    for (const Shape& shape : list.shapes)
        addShapeNumbers(m_shapes, shape, list.transforms[shape.transform]);
    m_json = R"({"report":)" + reportJson(m_frame.tick, m_frame.report) + R"(,"screen":[)" +
             jsonJoined(std::array{list.screen.x, list.screen.y}, jsonNumber) + R"(],"shapes":)" +
             bulkJson(m_shapes) + R"(,"points":)" + bulkJson(list.points) + R"(,"text":)" +
             bulkJson(list.text) + R"(,"pixels":)" + bulkJson(list.pixels) + R"(,"sounds":[)" +
             soundsJson() + R"(],"music":)" + musicJson(ticks) + R"(,"best":[)" +
             jsonJoined(best, jsonNumber) + "]}";
    return m_json.c_str();
}

std::string PageFrame::samplesJson(Signal& signal, double seconds) {
    std::vector<float>& samples = m_samples.emplace_back(std::lround(seconds * samplesPerSecond));
    for (float& sample : samples) sample = signal.next();
    return R"(,"samples":)" + bulkJson(samples) + '}';
}

std::string PageFrame::soundsJson() {
    return jsonJoined(m_frame.outputs.sounds, [this](const SoundCue& cue) {
        Synthesiser note(cue);
        return R"({"file":)" + jsonString(cue.file) + R"(,"volume":)" +
               jsonNumber(withinLimits(cue.volume, 0, 1)) + R"(,"delay":)" +
               jsonNumber(withinLimits(cue.delay, 0, Synthesiser::longestSeconds)) +
               samplesJson(note, cue.file.empty() ? note.secondsLeft() : 0);
    });
}

/// A tune comes in pieces, each as long as the ticks that were played.
std::string PageFrame::musicJson(Tick ticks) {
    const Music& music = m_frame.picture.music;
    if (std::exchange(m_notes, music.notes) != music.notes || !m_tune)
        m_tune.emplace(Tune::read(music.notes), music, 0);
    m_tune->follow(music);
    return R"({"file":)" + jsonString(music.file) + R"(,"volume":)" +
           jsonNumber(withinLimits(music.volume, 0, 1)) + R"(,"delay":0)" +
           samplesJson(*m_tune, music.notes.empty() ? 0 : double(ticks) / ticksPerSecond);
}

} // namespace palanca

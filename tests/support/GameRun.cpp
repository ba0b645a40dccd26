#include "support/GameRun.h"

#include "content/game/GameFolder.h"
#include "engine/run/FaultText.h"
#include "support/Abandon.h"
#include "system/Files.h"

namespace palanca::test {

std::string stockSource(const QString& id) {
    return orAbandon(Files::readText(orAbandon(GameFolder::find(id)).sourcePath()));
}

GameRun::GameRun(const std::string& source, const Assignments& values, Seed seed, View view) {
    const std::vector<Constant> constants = findConstants(source);
    for (const Assignment& value : values)
        if (!findByName(constants, value.name))
            abandon("No constant " + QString::fromStdString(value.name));
    Recording recording{seed};
    recording.fillStartingValues(values);
    const BuildResult result = Replay::build(source, recording);
    if (const auto* errors = std::get_if<CompileErrors>(&result)) abandon(errors->output);
    if (const auto* error = std::get_if<Error>(&result)) abandon(error->message);
    m_replay = std::make_unique<Replay>(std::get<Built>(result), recording, view);
    advance(0);
}

void GameRun::press(GameKey key) { m_replay->add(Event::keyAt(tick() + 1, key, true)); }
void GameRun::release(GameKey key) { m_replay->add(Event::keyAt(tick() + 1, key, false)); }
void GameRun::moveMouse(Point position) { m_replay->add(Event::mouseAt(tick() + 1, position)); }

void GameRun::tap(GameKey key) {
    press(key);
    release(key);
}

void GameRun::type(const std::string& text) { m_replay->add(Event::typeAt(tick() + 1, text)); }

void GameRun::set(const std::string& constant, double value) {
    m_replay->add(Event::setAt(tick() + 1, constant, value));
}

void GameRun::advance(Tick ticks) { m_frame = frameAt(tick() + ticks, false); }

void GameRun::start() {
    advance(29 - tick());
    tap(GameKey::Enter);
    advance();
}

Tick GameRun::advanceUntil(const std::function<bool()>& condition, Tick limit) {
    for (Tick ticks = 1; ticks <= limit; ticks++) {
        advance();
        if (condition()) return ticks;
    }
    return -1;
}

double GameRun::number(const std::string& name) const {
    for (const Report::Number& number : report().numbers)
        if (number.name == name) return number.value;
    abandon("No number " + QString::fromStdString(name));
}

std::vector<Rect> GameRun::boxes(const std::string& name) const {
    for (const Report::Boxes& group : report().boxes)
        if (group.name == name) return group.boxes;
    return {};
}

Rect GameRun::box(const std::string& name) const {
    if (boxes(name).empty()) abandon("No box " + QString::fromStdString(name));
    return boxes(name).front();
}

DrawList GameRun::picture() { return frameAt(tick(), true).picture; }

bool GameRun::shows(std::string_view words) {
    return picture().text.find(words) != std::string::npos;
}

QStringList GameRun::texts(Shape::Kind kind) {
    const DrawList list = picture();
    QStringList found;
    for (const Shape& shape : list.shapes)
        if (shape.kind == kind) found << QString::fromUtf8(list.textOf(shape));
    return found;
}

Frame GameRun::frameAt(Tick tick, bool draw) {
    Reply reply = m_replay->goTo(tick, draw);
    if (const auto* fault = std::get_if<Fault>(&reply))
        abandon(QString("game.cpp:%1, tick %2: %3")
                    .arg(fault->line)
                    .arg(fault->tick)
                    .arg(FaultText::explain(*fault)));
    return std::get<Frame>(std::move(reply));
}

} // namespace palanca::test

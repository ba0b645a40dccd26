#pragma once

#include "engine/run/Replay.h"

namespace palanca::test {

/// A stock game's original source.
std::string stockSource(const QString& id);

/// Plays a game through the real compiler and player. A build error, a fault or a name that the
/// game does not report throws, which fails the test.
///
///     GameRun run(stockSource("runner"), {{"GRAVITY", 1500}});
///     run.start();
///     run.press(GameKey::Space);
///     run.advance(6);
///     QCOMPARE(run.box("player").y, ...);
class GameRun {
public:
    explicit GameRun(const std::string& source, const Assignments& values = {}, Seed seed = 1,
                     View view = {});

    // The next update is the first to see each of these.
    void press(GameKey key);
    void release(GameKey key);
    void tap(GameKey key);
    void moveMouse(Point position);
    void type(const std::string& text);
    void set(const std::string& constant, double value);

    void advance(Tick ticks = 1);
    /// Taps Enter at tick 30, and stops after that update.
    void start();
    /// The ticks that it took, or -1 if `limit` came first.
    Tick advanceUntil(const std::function<bool()>& condition, Tick limit);

    Tick tick() const { return m_frame.tick; }
    const Report& report() const { return m_frame.report; }
    QString scene() const { return QString::fromStdString(report().scene); }
    double number(const std::string& name) const;
    std::vector<Rect> boxes(const std::string& name) const; ///< may be none
    Rect box(const std::string& name) const;                ///< the first
    /// The sounds, marks and score of the last advance().
    const Outputs& outputs() const { return m_frame.outputs; }
    /// Draws the present tick.
    DrawList picture();
    /// Whether the present tick's picture has those words in it.
    bool shows(std::string_view words);
    /// Its texts, or the files of its pictures, in the order drawn.
    QStringList texts(Shape::Kind kind = Shape::Kind::Text);

private:
    Frame frameAt(Tick tick, bool draw);

    std::unique_ptr<Replay> m_replay;
    Frame m_frame;
};

} // namespace palanca::test

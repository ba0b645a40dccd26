#pragma once

#include "engine/run/Recording.h"

namespace palanca {

std::string keyName(GameKey key);
std::optional<GameKey> keyNamed(std::string_view name);
/// What a game gets of a typed text: no control characters, and each accent on its letter.
std::string typeable(QString text);

/// A recording as text: the format of `--input` and of saved recordings.
class InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    static constexpr qint64 sizeLimit = 32 << 20;

    /// Errors name the file and the line. `constants` are those of the game that will play it.
    static Result<Recording> read(const QString& path, const std::vector<Constant>& constants);
    static Result<Recording> parse(std::string_view text, const QString& fileName,
                                   const std::vector<Constant>& constants);
    static std::string format(const Recording& recording);

    static Result<Seed> parseSeed(const QString& text);
    /// Fails for a move in mid-run of a constant that is not live.
    static Failure checkLive(const Event& event, const std::vector<Constant>& constants);

private:
    static Failure parseHeader(const QStringList& words, Recording& recording);
    static Result<Event> parseEvent(Tick tick, const QStringList& words, const QString& line,
                                    const std::vector<Constant>& constants);
    static Result<Event> parseTyping(Tick tick, const QString& line);
    static Result<Event> parseKey(Tick tick, const QString& word);
};

} // namespace palanca

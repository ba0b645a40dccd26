#include "engine/run/InputFile.h"

#include "runtime/numbers/Numbers.h"
#include "system/Files.h"
#include "system/Nearest.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace palanca {
namespace {

constexpr int inputFileVersion = 1;
constexpr double farthestMouse = 1e6;
constexpr int mostNotches = 100;
constexpr int mostTypedBytes = 1000;
constexpr std::array<std::string_view, 7> actionNames = {"left",  "right", "up",   "down",
                                                         "space", "enter", "click"};

/// In quotes where a bare text would lose a space or be taken for a comment.
std::string typedAsWritten(const std::string& typed) {
    QString text = QString::fromStdString(typed);
    if (text != text.trimmed() || text.contains('#') || text.startsWith('"'))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toStdString();
}

} // namespace

std::string keyName(GameKey key) {
    if (key < GameKey::A) return std::string(actionNames.at(int(key)));
    if (key <= GameKey::Z) return {char('a' + int(key) - int(GameKey::A))};
    if (key <= GameKey::Digit9) return {char('0' + int(key) - int(GameKey::Digit0))};
    if (key == GameKey::Backspace) return "backspace";
    if (key == GameKey::RightClick) return "right-click";
    if (key == GameKey::PadStart) return "pad-start";
    if (key == GameKey::Pad2Action) return "pad2-action";
    return (key < GameKey::Pad2Left ? "pad1-" : "pad2-") +
           std::string(actionNames.at(int(withoutPad(key))));
}

std::optional<GameKey> keyNamed(std::string_view name) {
    for (int key = 0; key < gameKeyCount; key++)
        if (keyName(GameKey(key)) == name) return GameKey(key);
    return std::nullopt;
}

std::string typeable(QString text) {
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return text.normalized(QString::NormalizationForm_C).toStdString();
}

Result<Recording> InputFile::read(const QString& path, const std::vector<Constant>& constants) {
    const Result<std::string> text = Files::readText(path, sizeLimit);
    if (!text) return text.error();
    return parse(*text, path, constants);
}

Result<Recording> InputFile::parse(std::string_view text, const QString& fileName,
                                   const std::vector<Constant>& constants) {
    Recording recording;
    int lineNumber = 0;
    bool hasSeed = false;
    const QString whole = QString::fromUtf8(text.data(), qsizetype(text.size()));
    for (const QStringView line : qTokenize(whole, u'\n')) {
        lineNumber++;
        const QStringList words =
            line.toString().section('#', 0, 0).simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty()) continue;

        Failure failure;
        bool startsWithTick = false;
        const Tick tick = words[0].toInt(&startsWithTick);
        if (words[0].toLower() == "seed" && std::exchange(hasSeed, true))
            failure = Error{tr("The file gives a second seed. A recording has only one.")};
        else if (!startsWithTick || tick < 0)
            failure = parseHeader(words, recording);
        else if (Result<Event> event = parseEvent(tick, words.mid(1), line.toString(), constants))
            recording.events.push_back(std::move(*event));
        else
            failure = event.error();
        if (failure)
            return Error{
                tr("%1, line %2: %3").arg(fileName, QString::number(lineNumber), failure->message)};
    }
    std::ranges::stable_sort(recording.events, {}, &Event::tick);
    return recording;
}

Failure InputFile::parseHeader(const QStringList& words, Recording& recording) {
    const QString keyword = words[0].toLower();
    if (keyword == "again" && words.size() == 1) {
        recording.again = true;
    } else if (keyword == "seed") {
        const Result<Seed> seed = parseSeed(words.mid(1).join(' '));
        if (!seed) return seed.error();
        recording.seed = *seed;
    } else if (keyword == "version") {
        if (words.mid(1) != QStringList{QString::number(inputFileVersion)})
            return Error{
                tr("This Palanca reads version %1, not “%2”.")
                    .arg(QString::number(inputFileVersion), excerptOf(words.mid(1).join(' ')))};
    } else {
        return Error{
            tr("“%1” is not a tick. A line reads like “30 +enter”.").arg(excerptOf(words[0]))};
    }
    return std::nullopt;
}

Result<Event> InputFile::parseEvent(Tick tick, const QStringList& words, const QString& line,
                                    const std::vector<Constant>& constants) {
    if (words.isEmpty())
        return Error{tr("Tick %1 has no event. A line reads like “30 +enter”.").arg(tick)};
    if (words.size() == 1 && (words[0].startsWith('+') || words[0].startsWith('-')))
        return parseKey(tick, words[0]);

    if (words[0].toLower() == "type") return parseTyping(tick, line);

    if (words.size() == 2 && words[0].toLower() == "wheel") {
        const int notches = words[1].toInt();
        if (notches != 0 && notches >= -mostNotches && notches <= mostNotches)
            return Event::wheelAt(tick, notches);
        return Error{tr("The wheel turns by 1 to %1 notches either way, not by “%2”.")
                         .arg(QString::number(mostNotches), excerptOf(words[1]))};
    }

    if (words.size() == 3 && words[0].toLower() == "mouse") {
        const auto x = parseNumber(words[1].toStdString());
        const auto y = parseNumber(words[2].toStdString());
        if (!x || !y || std::abs(*x) > farthestMouse || std::abs(*y) > farthestMouse)
            return Error{
                tr("“%1” is not a place for the mouse.").arg(excerptOf(words.mid(1).join(' ')))};
        return Event::mouseAt(tick, {float(*x), float(*y)});
    }

    if (words.size() == 3 && words[0].toLower() == "set") {
        const Result<Assignment> set = Assignment::parse(words[1], words[2], constants);
        if (!set) return set.error();
        Event event = Event::setAt(tick, set->name, set->value);
        if (const Failure failure = checkLive(event, constants)) return *failure;
        return event;
    }

    return Error{tr("“%1” is not an event. Use +KEY, -KEY, “mouse X Y”, “wheel N”, “type TEXT” or "
                    "“set NAME VALUE”.")
                     .arg(excerptOf(words.join(' ')))};
}

Result<Event> InputFile::parseTyping(Tick tick, const QString& line) {
    static const QRegularExpression typing(
        R"re(^\s*\S+\s+\S+\s+(?:"((?:[^"]|"")*+)"\s*(?:#.*)?|(\S.*?)(?:\s+#.*)?)\s*$)re",
        QRegularExpression::UseUnicodePropertiesOption);
    const Error tooLong{tr("At most %1 bytes can be typed in one tick.").arg(mostTypedBytes)};
    if (line.size() > 4 * mostTypedBytes) return tooLong;
    const QRegularExpressionMatch match = typing.match(line);
    const QString text = match.captured(1).replace("\"\"", "\"") + match.captured(2);
    std::string typed = typeable(text);
    if (typed.empty())
        return Error{tr("There is nothing to type. A line reads like “30 type hello”.")};
    if (typed.size() > mostTypedBytes) return tooLong;
    return Event::typeAt(tick, std::move(typed));
}

Failure InputFile::checkLive(const Event& event, const std::vector<Constant>& constants) {
    if (event.kind != Event::Kind::Set || event.tick == 0) return std::nullopt;
    const Constant* constant = findByName(constants, event.constant);
    if (!constant || constant->live) return std::nullopt;
    return Error{tr("%1 is fixed when the game is built, so it can only be set at tick 0.")
                     .arg(QString::fromStdString(event.constant))};
}

Result<Event> InputFile::parseKey(Tick tick, const QString& word) {
    const QString name = word.mid(1);
    if (const auto key = keyNamed(name.toLower().toStdString()))
        return Event::keyAt(tick, *key, word.startsWith('+'));
    QStringList names;
    for (int key = 0; key < gameKeyCount; key++)
        names << QString::fromStdString(keyName(GameKey(key)));
    return Error{tr("There is no key “%1”. The nearest name is “%2”.")
                     .arg(excerptOf(name), nearestName(name, names))};
}

Result<Seed> InputFile::parseSeed(const QString& text) {
    bool valid = false;
    const Seed seed = text.toUInt(&valid);
    if (valid) return seed;
    return Error{
        tr("A seed is a whole number from 0 to 4294967295, not “%1”.").arg(excerptOf(text))};
}

std::string InputFile::format(const Recording& recording) {
    std::string text = "version " + std::to_string(inputFileVersion) + "\nseed " +
                       std::to_string(recording.seed) + (recording.again ? "\nagain\n" : "\n");
    for (const Event& event : recording.events) {
        text += std::to_string(event.tick);
        switch (event.kind) {
        case Event::Kind::Press: text += " +" + keyName(event.key); break;
        case Event::Kind::Release: text += " -" + keyName(event.key); break;
        case Event::Kind::Mouse:
            text +=
                " mouse " + formatGameNumber(event.mouse.x) + " " + formatGameNumber(event.mouse.y);
            break;
        case Event::Kind::Set:
            text += " set " + event.constant + " " + formatNumber(event.value);
            break;
        case Event::Kind::Type: text += " type " + typedAsWritten(event.typed); break;
        case Event::Kind::Wheel: text += " wheel " + formatNumber(event.value); break;
        }
        text += '\n';
    }
    return text;
}

} // namespace palanca

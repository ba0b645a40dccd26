#include "course/web/WebPage.h"

#include "compile/build/Diagnostics.h"
#include "compile/mistakes/Problem.h"
#include "content/lesson/CodePlace.h"
#include "course/classroom/UsedFiles.h"
#include "course/web/Html.h"
#include "course/web/WebLesson.h"
#include "engine/render/AssetFile.h"
#include "engine/render/PictureStore.h"
#include "engine/run/InputFile.h"
#include "syntax/tree/Tokens.h"
#include "system/Files.h"
#include "system/MediaNames.h"
#include "system/Names.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <map>

namespace palanca {
namespace {

/// What a browser's DecompressionStream reads: Qt puts the length before it.
QString packedForPage(const QByteArray& bytes) {
    return QString::fromLatin1(qCompress(bytes).mid(4).toBase64());
}

QJsonArray constantsForPage(const std::vector<Constant>& constants) {
    QJsonArray all;
    for (const Constant& constant : constants) {
        const Range range = constant.range();
        all << QJsonObject{{"name", QString::fromStdString(constant.name)},
                           {"value", constant.value},
                           {"isSwitch", constant.type == Constant::Type::Bool},
                           {"isWhole", constant.type == Constant::Type::Int},
                           {"min", std::min(range.min, constant.value)},
                           {"max", std::max(range.max, constant.value)},
                           {"decimals", range.decimals},
                           {"unit", QString::fromStdString(constant.unit)},
                           {"line", constant.line},
                           {"isLive", constant.live},
                           {"readAtStart", constant.readAtStart}};
    }
    return all;
}

QJsonArray keyNamesForPage(const std::vector<GameKey>& keys) {
    QJsonArray names;
    for (const GameKey key : keys) names << QString::fromStdString(keyName(key));
    return names;
}

std::vector<GameKey> everyGameKey() {
    std::vector<GameKey> keys(gameKeyCount);
    for (int key = 0; key < gameKeyCount; key++) keys[key] = GameKey(key);
    return keys;
}

/// The pictures and sounds under `folder`, in it and in those folders that the code mentions.
QStringList mediaInReachOf(const QString& foldedCode, const QDir& folder) {
    QStringList paths = folder.entryList(mediaPatterns(), QDir::Files);
    for (const QString& inner :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        if (foldedCode.contains(foldedName(inner)))
            for (const QString& path : mediaInReachOf(foldedCode, folder.filePath(inner)))
                paths << inner + '/' + path;
    return paths;
}

/// Each file with the names that lead to it. Only what the code can name: a folder may also hold a
/// photo that was never meant to be shared.
std::map<QString, QStringList> assetsNamedBy(const WebGame& game) {
    UsedFiles used;
    used.learnFrom({{"game.cpp", QByteArray::fromStdString(game.source)}});
    QStringList names = used.spelledOut();
    for (const QString& folder : game.assetFolders)
        for (const QString& name :
             mediaInReachOf(foldedName(QString::fromStdString(game.source)), folder))
            if (used.includes(name)) names << name;
    names.removeDuplicates();
    names.sort();
    std::map<QString, QStringList> files;
    for (const QString& name : std::as_const(names)) {
        const auto found = findAsset(game.assetFolders, name, std::numeric_limits<qint64>::max());
        if (const auto* path = std::get_if<QString>(&found))
            files[*path] << name;
        else if (std::get<AssetProblem>(found) == AssetProblem::Unreadable)
            files[name] << name;
    }
    return files;
}

/// Its best scores are kept under this. A game's own id may hold a learner's name, and an easier
/// version of it has the same one.
QString idForPage(const WebGame& game) {
    const QByteArray all = game.folder.id.toUtf8() + '\n' + QByteArray::fromStdString(game.source);
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).left(12).toHex();
}

/// Whether it asks for `input.player` with anything but 1.
bool asksForSecondPlayer(const std::vector<Token>& tokens) {
    for (std::size_t i = 0; i + 3 < tokens.size(); i++)
        if (tokens[i].text == "." && tokens[i + 1].text == "player" && tokens[i + 2].text == "(" &&
            tokens[i + 3].text != "1")
            return true;
    return false;
}

} // namespace

Failure WebPage::objection(const std::string& source, const BuildResult& build) {
    if (const auto* error = std::get_if<Error>(&build)) return *error;
    if (const auto* errors = std::get_if<CompileErrors>(&build)) return explain(source, *errors);
    return std::nullopt;
}

Result<QByteArray> WebPage::make(const WebGame& game, const BuildResult& build) {
    if (const Failure failure = objection(game.source, build)) return *failure;
    const auto& built = std::get<Built>(build);
    const Result<QByteArray> font = html::part("font.otf");
    const Result<QByteArray> body = html::part("game.html");
    if (!font || !body) return font ? body.error() : font.error();

    const Bilingual& title = game.folder.title;
    const std::vector<Token> tokens = tokenize(game.source);
    QJsonObject data{{"id", idForPage(game)},
                     {"title", QJsonObject{{"en", title.in(Language::English)},
                                           {"es", title.in(Language::Spanish)}}},
                     {"author", game.author},
                     {"wasm", packedForPage(built.library.bytes)},
                     {"font", packedForPage(*font)},
                     {"keys", keyNamesForPage(everyGameKey())},
                     {"touch", keyNamesForPage(game.folder.touchKeys)},
                     {"readsTyping", std::ranges::count(tokens, "typed", &Token::text) > 0},
                     {"hasSecondPlayer", asksForSecondPlayer(tokens)},
                     {"constants", constantsForPage(built.constants)}};
    if (const Failure failure = addAssets(game, data)) return *failure;
    if (game.withLesson) {
        const Result<QJsonObject> lesson = lessonForPage(game.folder, game.source);
        if (!lesson) return lesson.error();
        data["lesson"] = *lesson;
    }

    // With no `<` in it, no text can end the element.
    const QByteArray json =
        QJsonDocument(data).toJson(QJsonDocument::Compact).replace("<", "\\u003c");
    return html::document(title.in(Language::English), "game",
                          *body + R"(<script id="data" type="application/json">)" + json +
                              "</script>\n",
                          {"[0-9]*.js", "main.js"});
}

Failure WebPage::addAssets(const WebGame& game, QJsonObject& data) {
    constexpr qint64 limit = qint64(mostAssetsMiB) << 20;
    PictureStore store;
    store.setFolders(game.assetFolders);
    QJsonArray pictures;
    QJsonArray sounds;
    qint64 total = 0;
    for (const auto& [path, names] : assetsNamedBy(game)) {
        const QString& name = names.first();
        const bool isPicture = isPictureName(name);
        const std::variant<QByteArray, AssetProblem> file =
            isPicture ? html::encoded(store.picture(name))
                      : readAsset(game.assetFolders, name, limit);
        const auto* bytes = std::get_if<QByteArray>(&file);
        if (bytes) total += bytes->size();
        if (bytes ? total > limit : std::get<AssetProblem>(file) == AssetProblem::TooLarge)
            return Error{
                tr("With “%1”, the game's pictures and sounds pass the %2 MB that a page can "
                   "hold. A song is far smaller as an MP3 or an OGG.")
                    .arg(name, QString::number(mostAssetsMiB))};
        if (!bytes || bytes->isEmpty())
            return Error{tr("“%1” is broken, too large or cannot be opened, so the page would lack "
                            "it. Replace that file, or remove it.")
                             .arg(name)};
        (isPicture ? pictures : sounds) << QJsonObject{{"names", QJsonArray::fromStringList(names)},
                                                       {"bytes", packedForPage(*bytes)}};
    }
    data["pictures"] = pictures;
    data["sounds"] = sounds;
    return std::nullopt;
}

/// The linker gives a name, and no line.
Error WebPage::explain(const std::string& source, const CompileErrors& errors) {
    static const QRegularExpression missing(R"(undefined symbol: (?:\w+::)*(\w+).*)");
    const std::vector<mistakes::Diagnostic> found = mistakes::readDiagnostics(errors.output);
    const QRegularExpressionMatch symbol = missing.match(errors.output);
    const QStringList lines = QString::fromStdString(source).split('\n');
    const bool hasLine = !found.empty() && found.front().line > 0;
    const int line =
        hasLine ? found.front().line : lineWithMostOf({symbol.captured(1)}, lines.join('\n'));
    const QString words = (found.empty() ? symbol.captured() : found.front().message).left(300);
    if (line == 0)
        return {tr("This code cannot go into a web page. The compiler says: %1").arg(words)};
    const QString number = QString::number(line);
    const QString code = lines.value(line - 1).trimmed().left(200);
    if (words.contains("exceptions disabled"))
        return {tr("game.cpp:%1: A web page cannot use try or throw: %2").arg(number, code)};
    if (code.contains(QRegularExpression(R"(<(thread|future)>|\bstd::(j?thread|async)\b)")))
        return {tr("game.cpp:%1: A web page cannot use threads: %2").arg(number, code)};
    const Problems problems = findErrors(source, errors);
    const bool isExplained = hasLine && !problems.empty() && problems.front().line == line;
    return {tr("game.cpp:%1: Change this line before you share the game: %2").arg(number, code) +
            '\n' + (isExplained ? problems.front().explanation() + '\n' : QString()) +
            tr("The compiler says: %1").arg(words)};
}

Failure WebPage::save(const QString& path, const QByteArray& page) {
    return hasSuffix(path, "zip") ? Archive::write(path, {{"index.html", page}})
                                  : Files::write(path, page);
}

} // namespace palanca

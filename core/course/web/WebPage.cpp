#include "course/web/WebPage.h"

#include "compile/build/Diagnostics.h"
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

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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

/// Only what the code can name: a folder may also hold a photo that was never meant to be shared.
QStringList assetsNamedBy(const WebGame& game) {
    UsedFiles used;
    used.learnFrom({{"game.cpp", QByteArray::fromStdString(game.source)}});
    QStringList names = used.spelledOut();
    for (const QString& folder : game.assetFolders)
        for (const QString& name : QDir(folder).entryList(mediaPatterns(), QDir::Files))
            if (used.includes(name)) names << name;
    names.removeDuplicates();
    return names;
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
    QJsonObject data{{"id", game.folder.id},
                     {"title", QJsonObject{{"en", title.in(Language::English)},
                                           {"es", title.in(Language::Spanish)}}},
                     {"author", game.author},
                     {"wasm", packedForPage(built.library.bytes)},
                     {"font", packedForPage(*font)},
                     {"keys", keyNamesForPage(everyGameKey())},
                     {"touch", keyNamesForPage(game.folder.touchKeys)},
                     {"readsTyping", std::ranges::count(tokens, "typed", &Token::text) > 0},
                     {"constants", constantsForPage(built.constants)}};
    if (const Failure failure = addAssets(game, data)) return *failure;
    if (game.withLesson) data["lesson"] = lessonForPage(game.folder, game.source);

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
    QJsonObject pictures;
    QJsonObject sounds;
    qint64 total = 0;
    for (const QString& name : assetsNamedBy(game)) {
        const bool isPicture = isPictureName(name);
        const std::variant<QByteArray, AssetProblem> file =
            isPicture ? html::encoded(store.picture(name))
                      : readAsset(game.assetFolders, name, limit);
        const auto* bytes = std::get_if<QByteArray>(&file);
        total += bytes                                                    ? bytes->size()
                 : std::get<AssetProblem>(file) == AssetProblem::TooLarge ? limit + 1
                                                                          : 0;
        if (total > limit)
            return Error{
                tr("With “%1”, the game's pictures and sounds pass the %2 MB that a page can "
                   "hold. A song is far smaller as an MP3 or an OGG.")
                    .arg(name, QString::number(mostAssetsMiB))};
        if (bytes && !bytes->isEmpty())
            (isPicture ? pictures
                       : sounds)[name.normalized(QString::NormalizationForm_C).toLower()] =
                packedForPage(*bytes);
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
    return {tr("game.cpp:%1: This line cannot go into a web page: %2\nThe compiler says: %3")
                .arg(QString::number(line), lines.value(line - 1).trimmed().left(200), words)};
}

Failure WebPage::save(const QString& path, const QByteArray& page) {
    return hasSuffix(path, "zip") ? Archive::write(path, {{"index.html", page}})
                                  : Files::write(path, page);
}

} // namespace palanca

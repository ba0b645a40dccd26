#include "course/web/WebSite.h"

#include "compile/build/Toolchain.h"
#include "course/classroom/Roll.h"
#include "course/web/Html.h"
#include "engine/render/Painter.h"
#include "engine/render/PictureStore.h"
#include "engine/run/InputFile.h"
#include "engine/run/Replay.h"
#include "system/Encoding.h"
#include "system/Files.h"
#include "system/Names.h"
#include "system/ScratchFolder.h"

#include <QDir>
#include <QUrl>

namespace palanca {
namespace {

constexpr QSizeF sizeOfSiteCard(480, 270);

/// Null if the game does not get that far.
QImage pictureForSiteCard(const WebGame& game) {
    const BuildResult build = Builder::buildAndWait(game.source);
    const auto* built = std::get_if<Built>(&build);
    if (!built) return {};
    const Result<Recording> keys =
        InputFile::read(game.folder.file(game.folder.cardRecording), built->constants);
    const Reply reply = Replay(*built, keys ? *keys : Recording()).goTo(game.folder.cardTick, true);
    const auto* frame = std::get_if<Frame>(&reply);
    if (!frame) return {};
    PictureStore pictures;
    pictures.setFolders(game.assetFolders);
    const QSizeF screen(frame->picture.screen.x, frame->picture.screen.y);
    return renderImage(frame->picture, screen.scaled(sizeOfSiteCard, Qt::KeepAspectRatio).toSize(),
                       pictures);
}

QString inBothLanguages(const Bilingual& text) {
    return QString(R"(<span lang="en">%1</span><span lang="es">%2</span>)")
        .arg(text.in(Language::English).toHtmlEscaped(),
             text.in(Language::Spanish).toHtmlEscaped());
}

bool isChangedWholeGame(const HandedGame& game) {
    const std::optional<GameFolder> stock = game.stock();
    if (!stock || stock->isChapter()) return false;
    const Result<std::string> original = Files::readText(stock->sourcePath());
    return original && *original != normalizedText(game.source());
}

/// A learner's own games. For one who has none, the stock game that they changed last: all of those
/// would bury a class's games under its exercises.
std::vector<const HandedGame*> gamesForSite(const HandIn& work) {
    std::vector<const HandedGame*> own;
    const HandedGame* changed = nullptr;
    for (const HandedGame& game : work.games) {
        if (!game.isStock)
            own.push_back(&game);
        else if (isChangedWholeGame(game) && (!changed || changed->edited < game.edited))
            changed = &game;
    }
    if (own.empty() && changed) own.push_back(changed);
    return own;
}

} // namespace

Failure WebSite::checkFolder() const {
    if (!QFileInfo::exists(m_folder) || (QFileInfo(m_folder).isDir() && QDir(m_folder).isEmpty()))
        return std::nullopt;
    return Error{
        tr("“%1” already has something in it. Choose a new folder for the pages.").arg(m_folder)};
}

Failure WebSite::writeLessons() {
    if (Failure failure = checkFolder()) return failure;
    for (const GameFolder& game : GameFolder::stock()) {
        const Result<std::string> source = Files::readText(game.sourcePath());
        m_listener(game.id, source ? add({game, *source, {game.path}, true}) : source.error());
    }
    return writeIndex({"How games work", "Cómo funcionan los juegos"});
}

Failure WebSite::writeClass(const QString& download, bool withNames) {
    if (Failure failure = checkFolder()) return failure;
    const Result<Download> found = Download::search(download, [] { return false; });
    if (!found) return found.error();
    for (const Sender& sender : Roll(*found).senders) {
        const Result<HandIn> work = sender.work();
        const auto games = work ? gamesForSite(*work) : std::vector<const HandedGame*>();
        if (games.empty())
            m_listener(sender.name(),
                       work ? Error{tr("There is no game of their own.")} : work.error());
        for (const HandedGame* game : games) {
            const Result<QString> page = addHanded(*game, withNames ? sender.name() : QString());
            if (!page && page.error().isTheComputers &&
                Toolchain::findCompiler(Flavour::Web).isEmpty())
                return page.error(); // it would be the same for everybody
            m_listener(games.size() == 1 ? sender.name() : sender.name() + ", " + game->name, page);
        }
    }
    return writeIndex({"Our games", "Nuestros juegos"});
}

/// It is not named after its file, which a platform names after the learner.
Result<QString> WebSite::addHanded(const HandedGame& game, const QString& author) {
    const Result<ScratchFolder> scratch = ScratchFolder::holding(game.files);
    if (!scratch) return scratch.error();
    Result<GameFolder> folder = GameFolder::open(scratch->path());
    if (!folder) return folder.error();
    const Result<std::string> source = Files::readText(folder->sourcePath());
    if (!source) return source.error();
    if (const std::optional<GameFolder> stock = game.stock())
        return add({*stock, *source, {folder->path, stock->path}, false, author});
    if (folder->title.in(Language::English) == QDir(folder->path).dirName())
        folder->title = {"A game", "Un juego"};
    if (folder->id == QDir(folder->path).dirName()) folder->id.clear();
    return add({*folder, *source, {folder->path}, false, author});
}

Result<QString> WebSite::add(const WebGame& game) {
    const Result<QByteArray> page =
        WebPage::make(game, Builder::buildAndWait(game.source, Flavour::Web));
    if (!page) return page.error();
    const QString stem = game.folder.isStock
                             ? game.folder.id
                             : asFileName(game.folder.title.in(Language::English).left(40))
                                   .toLower()
                                   .replace(' ', '-');
    QString name = "index.html";
    for (int number = 1; name == "index.html" || QFileInfo::exists(m_folder + '/' + name); number++)
        name = numberedName(stem, '-', number) + ".html";
    if (Failure failure = WebPage::save(m_folder + '/' + name, *page)) return *failure;
    m_cards +=
        QString(R"(<a href="./%1"><img alt="" src="%2"><h2>%3</h2><p>%4</p></a>)")
            .arg(QString::fromLatin1(QUrl::toPercentEncoding(name)),
                 html::dataAddress(pictureForSiteCard(game)), inBothLanguages(game.folder.title),
                 game.withLesson ? inBothLanguages(game.folder.teaches)
                                 : game.author.toHtmlEscaped()) +
        '\n';
    return name;
}

Failure WebSite::writeIndex(const Bilingual& title) const {
    if (m_cards.isEmpty()) return Error{tr("No game could be made into a page.")};
    const QString body =
        "<header><h1>" + inBothLanguages(title) +
        R"(</h1><button id="es">ES</button><button id="en">EN</button></header><main class="cards">)" +
        m_cards + "</main>\n";
    const Result<QByteArray> index =
        html::document("Palanca", "index", body.toUtf8(), {"0-storage.js", "index.js"});
    return index ? Files::write(m_folder + "/index.html", *index) : index.error();
}

} // namespace palanca

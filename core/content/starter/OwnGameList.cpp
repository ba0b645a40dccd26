#include "content/starter/OwnGameList.h"

#include "content/starter/NewGame.h"
#include "content/workspace/Consent.h"
#include "content/workspace/SourceFile.h"
#include "system/Files.h"
#include "system/Names.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace palanca {
namespace {

/// Also valid on Windows, and so on a memory stick.
QString folderNameFor(QString title) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{C}]|^[. ]+|[. ]+$)");
    while (title.contains(unfit)) title.remove(unfit);
    return title.isEmpty() ? "game" : title;
}

} // namespace

std::vector<GameFolder> OwnGameList::games() const {
    std::vector<GameFolder> games = consent::games(m_workspace);
    // A class's hand-ins would bury the teacher's own games.
    std::erase_if(games, [this](const GameFolder& game) {
        return game.isInside(m_workspace.receivedFolder());
    });
    std::ranges::stable_sort(games, [](const GameFolder& a, const GameFolder& b) {
        return a.title.in(Language::English)
                   .toLower()
                   .localeAwareCompare(b.title.in(Language::English).toLower()) < 0;
    });
    return games;
}

bool OwnGameList::isOwn(const GameFolder& game) const {
    return game.isInside(m_workspace.ownFolder());
}

bool OwnGameList::mayChange(const GameFolder& game) const {
    return isOwn(game) || SourceFile::isEditedInPlace(m_workspace, game);
}

Result<GameFolder> OwnGameList::create(const QString& title, const GameFolder& model) {
    const Result<QString> name = tidied(title);
    if (!name) return name.error();
    if (const Failure gone = m_workspace.outOfReach()) return *gone;
    const QString changes =
        SourceFile::isEditedInPlace(m_workspace, model) ? "" : m_workspace.folderOf(model);
    return NewGame::create(freePlaceFor(*name), *name, model, changes);
}

Result<GameFolder> OwnGameList::rename(const GameFolder& game, const QString& title) {
    const Result<QString> name = tidied(title);
    if (!name) return name.error();
    if (const Failure failure = NewGame::setTitle(game.path, *name)) return *failure;
    const QString place = isOwn(game) ? freePlaceFor(*name, game.path) : game.path;
    if (!QDir().rename(game.path, place)) return GameFolder::open(game.path);

    Result<GameFolder> renamed = GameFolder::open(place);
    if (renamed) QDir().rename(m_workspace.folderOf(game), m_workspace.folderOf(*renamed));
    return renamed;
}

Failure OwnGameList::trash(const GameFolder& game) {
    // Qt 6.4 gives up if the folder that should hold the trash has never been made.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    if (game.isStock || !QFile::moveToTrash(game.path))
        return Error{
            tr("“%1” cannot be moved to the trash, so it stays where it is.").arg(game.path)};
    QFile::moveToTrash(m_workspace.folderOf(game));
    forget(game);
    return std::nullopt;
}

void OwnGameList::forget(const GameFolder& game) { consent::withdraw(m_workspace, game); }

QString OwnGameList::unusedTitle(const QString& title) const {
    QStringList used;
    for (const GameFolder& game : games()) used << game.title.english << game.title.spanish;
    int number = 1;
    while (used.contains(numberedName(title, ' ', number), Qt::CaseInsensitive)) number++;
    return numberedName(title, ' ', number);
}

QString OwnGameList::freePlaceFor(const QString& title, const QString& ownPlace) const {
    for (int number = 1;; number++) {
        const QFileInfo place(m_workspace.ownFolder() + '/' +
                              numberedName(folderNameFor(title), ' ', number));
        if (!place.exists() || place.canonicalFilePath() == ownPlace) return place.filePath();
    }
}

Result<QString> OwnGameList::tidied(const QString& title) {
    const QString tidy = title.simplified();
    if (tidy.isEmpty() || tidy.size() > longestTitle)
        return Error{tr("A game's name takes from 1 to %1 characters.").arg(longestTitle)};
    return tidy;
}

} // namespace palanca

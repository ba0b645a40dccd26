#include "content/starter/OwnCopy.h"

#include <QDir>

namespace palanca {

Result<GameFolder> ownCopyOfChapter(OwnGameList& games, const QString& title,
                                    const GameFolder& chapter) {
    Result<GameFolder> game = games.create(title, chapter);
    if (!game) return game;
    QDir folder(game->path);
    for (const QString& name : folder.entryList({"lesson.*.md", "exercises.*.md", "checks.cpp"}))
        folder.remove(name);
    for (const char* name : {"solutions", "tasks"}) QDir(folder.filePath(name)).removeRecursively();
    return game;
}

} // namespace palanca

#include "classroom/Consent.h"

#include <QDir>

namespace palanca::consent {

bool covers(const Workspace& workspace, const GameFolder& game) {
    return game.isStock || game.isInside(workspace.ownFolder()) ||
           workspace.get(settings::trustedFolders).contains(game.path);
}

void give(Workspace& workspace, const GameFolder& game) {
    if (covers(workspace, game)) return;
    workspace.set(settings::trustedFolders, workspace.get(settings::trustedFolders) << game.path);
}

std::vector<GameFolder> games(const Workspace& workspace) {
    QStringList paths = workspace.get(settings::trustedFolders);
    for (const QFileInfo& own :
         QDir(workspace.ownFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        paths << own.canonicalFilePath();
    paths.removeDuplicates();

    std::vector<GameFolder> found;
    for (const QString& path : paths) {
        const QString name = QDir(path).dirName();
        if (const Result<GameFolder> game = GameFolder::open(path))
            found.push_back(*game);
        else if (QFile::exists(path + "/game.cpp"))
            found.push_back({.path = path, .id = name, .title = {name, name}});
    }
    std::erase_if(found, [&workspace](const GameFolder& game) {
        return game.isStock || !covers(workspace, game);
    });
    return found;
}

} // namespace palanca::consent

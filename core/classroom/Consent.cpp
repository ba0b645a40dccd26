#include "classroom/Consent.h"

#include "classroom/HandIn.h"

#include <QFileInfo>

namespace palanca::consent {

bool covers(const Workspace& workspace, const GameFolder& game) {
    return game.isStock || isInside(ownFolder(workspace), game) ||
           workspace.get(settings::trustedFolders).contains(game.path);
}

void give(Workspace& workspace, const GameFolder& game) {
    if (covers(workspace, game)) return;
    workspace.set(settings::trustedFolders, workspace.get(settings::trustedFolders) << game.path);
}

QString ownFolder(const Workspace& workspace) { return workspace.folder() + "/own"; }

QString receivedFolder(const Workspace& workspace, const QString& learner) {
    return workspace.folder() + "/received" + (learner.isEmpty() ? "" : '/' + asFileName(learner));
}

bool isInside(const QString& folder, const GameFolder& game) {
    const QString root = QFileInfo(folder).canonicalFilePath();
    return !root.isEmpty() && game.path.startsWith(root + '/');
}

} // namespace palanca::consent

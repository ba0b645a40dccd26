#pragma once

#include "content/workspace/AssetImport.h"
#include "studio/OpenGame.h"

#include <QThreadPool>

class QDropEvent;

namespace palanca {

class Actions;
class NoticeBar;
class Viewport;

/// Takes the pictures and sounds that are dropped anywhere on the window or chosen from the menu,
/// and tells how to use them.
class AssetDrop : public QObject {
    Q_OBJECT

public:
    AssetDrop(OpenGame& game, Workspace& workspace, Actions& actions, NoticeBar& notices,
              Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeDrag(QDropEvent& event);
    void choose();
    void bring(const QStringList& paths);
    void store(const std::vector<Result<ImportedAsset>>& files);
    void tellHowToUse(const std::vector<ImportedAsset>& assets);
    QString describe(const ImportedAsset& asset);

    OpenGame& m_game;
    Workspace& m_workspace;
    NoticeBar& m_notices;
    Viewport& m_viewport;
    QString m_lastFolder;
    QThreadPool m_reading; ///< last, so that it ends first
};

} // namespace palanca

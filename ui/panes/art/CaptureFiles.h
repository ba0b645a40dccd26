#pragma once

#include "engine/art/Capture.h"
#include "studio/OpenGame.h"

#include <QPointer>

namespace palanca {

class Actions;
class NoticeBar;

/// Saves screenshots and GIFs in the workspace, with no questions, and tells where they are.
class CaptureFiles : public QObject {
    Q_OBJECT

public:
    CaptureFiles(OpenGame& game, Workspace& workspace, Actions& actions, NoticeBar& notices,
                 QObject* parent);

private:
    Capture* start(Capture::Kind kind, const QString& topic);
    void saveGif();
    void tellOutcome(const Capture& capture, const QString& topic);

    OpenGame& m_game;
    Workspace& m_workspace;
    NoticeBar& m_notices;
    QPointer<Capture> m_gif;
};

} // namespace palanca

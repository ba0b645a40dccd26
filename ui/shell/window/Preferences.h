#pragma once

#include "content/workspace/Workspace.h"

class QAction;

namespace palanca {

class Actions;

/// Keeps the settings, the actions that switch them and the program's look in step.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(Workspace& workspace, Actions& actions, QObject* parent);

    /// Before any widget exists, so that none is styled twice.
    static void applyLook(const Workspace& workspace);

private:
    void bind(QAction* action, Setting<bool> setting);
    void bindProjector(QAction* action);
    void zoomTo(int zoom);

    Workspace& m_workspace;
    int m_deskZoom = 0; ///< what leaving the projector's goes back to
};

} // namespace palanca

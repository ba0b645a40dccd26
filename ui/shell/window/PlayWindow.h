#pragma once

#include "kit/viewport/Viewport.h"
#include "studio/Devices.h"

namespace palanca {

/// A game alone, for showing it to someone. It closes by itself if the game fails.
class PlayWindow : public QWidget {
    Q_OBJECT

public:
    PlayWindow(Workspace& workspace, const GameFolder& game, std::string_view source,
               const Built& built);
    ~PlayWindow() override;

    Session& session() { return m_session; }

signals:
    /// A picture or a sound cannot be used, or a score cannot be saved.
    void warned(const QString& message);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addShortcuts();
    void keepScores(Progress::Rules rules);
    void drawPause(Sketch& sketch) const;

    Workspace& m_workspace;
    Progress m_progress;
    Session m_session;
    Devices m_devices;
    Viewport* m_viewport;
};

} // namespace palanca

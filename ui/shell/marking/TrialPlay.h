#pragma once

#include "course/classroom/HandIn.h"
#include "studio/Devices.h"
#include "system/Background.h"
#include "system/ScratchFolder.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace palanca {

class Viewport;

/// Plays a handed-in game for whoever marks it, once they agree. It leaves nothing on the disk.
class TrialPlay : public QWidget {
    Q_OBJECT

public:
    TrialPlay(HandedGame game, Workspace& workspace, QWidget* parent);
    ~TrialPlay() override;

    Session& session() { return m_session; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using Assets = std::shared_ptr<Result<ScratchFolder>>;

    void build();
    void onBuilt(const BuildResult& result);
    void play(const Built& built);
    void restart();
    void showState();

    HandedGame m_game;
    Workspace& m_workspace;
    Assets m_assets;
    Builder m_builder;
    Session m_session;
    std::optional<Devices> m_devices;
    QVBoxLayout* m_rows;
    QLabel* m_status;
    QPushButton* m_button;
    Viewport* m_viewport = nullptr;
    Background m_background;
};

} // namespace palanca

#pragma once

#include "engine/devices/Gamepads.h"
#include "engine/devices/Speaker.h"
#include "studio/OpenGame.h"
#include "studio/SessionSound.h"

#include <QPointer>

namespace palanca {

/// The loudspeaker and the gamepads, lent to whichever game is open.
class Devices : public QObject {
    Q_OBJECT

public:
    explicit Devices(Workspace& workspace, QObject* parent = nullptr);

    /// Until that game is closed.
    void lendTo(OpenGame& game);
    void lendTo(Session& session, const QString& folder);
    /// Gamepads report even while another program is in front, when they are not meant for us.
    void setListening(bool listening);

signals:
    void soundUnusable(const QString& message);
    void soundComplaintDropped(const QString& message);
    /// For a window with no code pane, which would have a note about it.
    void badNote(const QString& message);

private:
    void onPadKey(GameKey key, bool down);

    Speaker m_speaker;
    std::optional<SessionSound> m_sound;
    Gamepads m_gamepads;
    QPointer<Session> m_session;
    bool m_listening = true;
};

} // namespace palanca

#include "studio/Devices.h"

namespace palanca {

Devices::Devices(Workspace& workspace, QObject* parent) : QObject(parent) {
    const auto applySettings = [this, &workspace] {
        m_speaker.setVolume(workspace.get(settings::volume) / 100.0);
        m_speaker.setMuted(workspace.get(settings::muted));
    };
    connect(&workspace, &Workspace::settingChanged, this, applySettings);
    applySettings();
    connect(&m_speaker, &Speaker::unusable, this, &Devices::soundUnusable);
    connect(&m_speaker, &Speaker::complaintDropped, this, &Devices::soundComplaintDropped);
    connect(&m_speaker, &Speaker::badNote, this, &Devices::badNote);
    connect(&m_gamepads, &Gamepads::keyChanged, this, &Devices::onPadKey);
}

void Devices::lendTo(OpenGame& game) {
    lendTo(game.session(), game.folder().path);
    const auto findClips = [this, &game] { m_speaker.setFolders(game.assetFolders()); };
    findClips();
    connect(&game, &OpenGame::assetsChanged, this, findClips);
    connect(&game, &OpenGame::soundWanted, &m_speaker, &Speaker::play);
}

void Devices::lendTo(Session& session, const QString& folder) {
    m_session = &session;
    m_speaker.setFolder(folder);
    m_sound.emplace(session, m_speaker);
}

void Devices::setListening(bool listening) {
    m_listening = listening;
    if (m_session && !listening) m_session->controls().releaseAll(Controls::Device::Gamepad);
}

void Devices::onPadKey(GameKey key, bool down) {
    if (!m_session || !m_listening) return;
    if (down && key == GameKey::PadStart && !m_session->isPlaying()) return m_session->play();
    m_session->controls().setKey(Controls::Device::Gamepad, key, down);
}

} // namespace palanca

#pragma once

#include "game/Viewport.h"

#include <QCheckBox>

namespace palanca {

/// Two switches, and what they draw over the game: the boxes that it reports, and the held keys.
class Overlays : public QWidget {
    Q_OBJECT

public:
    Overlays(const Session& session, Viewport& viewport, QWidget* parent);

private:
    void drawBoxes(Sketch& sketch) const;
    void drawKeys(Sketch& sketch) const;
    std::vector<GameKey> keysInView() const;
    static QString captionOf(GameKey key);

    const Session& m_session;
    QCheckBox* m_boxes;
    QCheckBox* m_keys;
};

} // namespace palanca

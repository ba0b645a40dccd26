#pragma once

#include "kit/viewport/Viewport.h"

#include <QCheckBox>

namespace palanca {

/// Two switches, and what they draw over the game: the boxes that it reports, and the held keys.
class Overlays : public QWidget {
    Q_OBJECT

public:
    Overlays(const Session& session, Viewport& viewport, QWidget* parent);

private:
    QColor colorOfBoxes(const std::string& name);
    void drawBoxes(Sketch& sketch);
    void drawKeys(Sketch& sketch) const;
    std::vector<GameKey> keysInView() const;
    static QString captionOf(GameKey key);

    const Session& m_session;
    QCheckBox* m_boxes;
    QCheckBox* m_keys;
    std::vector<std::string> m_kinds;
};

} // namespace palanca

#pragma once

#include "content/game/GameFolder.h"
#include "content/game/SourceDocument.h"

namespace palanca {

/// The lesson that a game of one's own came with, which is about the code that it started as.
class InheritedLesson {
public:
    explicit InheritedLesson(const GameFolder& game);

    /// False once a third of the sliders that it explains are gone, or a third of the places that
    /// it points at. A lesson that somebody wrote for this very game always fits.
    bool fits(const SourceDocument& code) const;

private:
    QStringList m_sliders;
    QStringList m_places;
};

} // namespace palanca

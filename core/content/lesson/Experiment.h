#pragma once

#include "content/game/SourceDocument.h"
#include "engine/run/Session.h"

namespace palanca {

/// A scene that a lesson sets, by a link such as
/// `experiment:short-jump.input?tick=110&slider=GRAVITY&follow=player`.
class Experiment {
    Q_DECLARE_TR_FUNCTIONS(Experiment)

public:
    static bool isLink(const QString& link) { return link.startsWith("experiment:"); }
    static Result<Experiment> read(const QString& link, const QString& gameFolder,
                                   const SourceDocument& document);

    /// Gives the source the recording's values, as one undo step, and opens the recording at
    /// `tick`. True if that changed the source.
    bool setUp(SourceDocument& document, Session& session) const;

    Recording recording; ///< constants that its file does not set have their original values
    Tick tick = 0;
    Tick end = 0;
    std::string slider;
    std::string follow; ///< the name of the ghosts' boxes; empty for the protagonist
};

} // namespace palanca

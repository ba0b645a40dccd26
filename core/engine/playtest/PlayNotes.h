#pragma once

#include "compile/mistakes/Problem.h"
#include "engine/run/Recording.h"

#include <map>
#include <set>

namespace palanca {

/// The mistakes that only show in play. It looks at the frames of one build, and costs a frame
/// next to nothing: the source and the disk are read only for notes().
class PlayNotes {
public:
    /// True if notes() may now be different.
    bool watch(const Frame& frame);
    /// Apart, since a paused frame is drawn with other values than it is inspected with.
    bool watchCameras(const Frame& frame);
    /// Plays a recording that far, looking now and then, before it returns.
    void watchReplay(const Built& built, const Recording& recording, Tick ticks);

    /// `source` matches the build line for line. Pictures and sounds are looked for in `folders`.
    Problems notes(const std::string& source, const QStringList& folders) const;

    /// Whether the note may go with no change to the code.
    static bool isAboutAFile(const Problem& note);

private:
    bool watchGrowth(const Growth& growth);

    std::map<std::string, int, std::less<>> m_files; ///< with the line that names each, or 0
    std::map<std::string, int, std::less<>> m_tunes; ///< with the line that asks for each
    std::set<int> m_lostShapes;
    std::optional<std::pair<Point, Point>> m_cameras; ///< the drawn and the reported, once at odds
    std::map<int, Growth> m_growing;
    std::map<int, Growth> m_grown;
};

} // namespace palanca

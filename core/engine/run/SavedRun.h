#pragma once

#include "engine/run/Run.h"

namespace palanca {

/// An input file that may say where its run ends, in a comment: `# ticks 1234`.
class SavedRun {
    Q_DECLARE_TR_FUNCTIONS(SavedRun)

public:
    /// A day.
    static constexpr Tick mostTicks = 24 * 60 * 60 * ticksPerSecond;

    /// A run that crashed is saved with the tick that did it.
    static Failure write(const QString& path, const Run& run);
    enum class IfBlank { Refuse, PressNoKeys };
    /// Errors name the file and the line.
    static Result<SavedRun> read(const QString& path, const std::vector<Constant>& constants,
                                 IfBlank ifBlank = IfBlank::Refuse);

    /// `ticks`, or else a few seconds after the last event.
    Tick end() const;
    /// The constants that it sets to values which only another build could have.
    QStringList fixedOtherwiseIn(const std::vector<Constant>& built) const;

    Recording recording;
    std::optional<Tick> ticks{};
};

} // namespace palanca

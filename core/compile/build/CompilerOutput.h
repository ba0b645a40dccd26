#pragma once

#include "syntax/source/Constants.h"

#include <QString>

namespace palanca {

/// Why a compiler failed.
enum class BuildTrouble { Source, Memory, FileSize, FullDisk, Unknown };

/// A compiler quotes a source only under an error in it, and any such error settles the matter. So
/// what the learner wrote is never taken for the compiler's own words.
BuildTrouble troubleIn(const QString& output);

/// Whether these errors might not be there, or read otherwise, if no constant were live.
bool mayComeFromLiveConstants(const QString& output, const std::vector<Constant>& constants);

} // namespace palanca

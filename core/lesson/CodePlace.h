#pragma once

#include "game/SourceDocument.h"

namespace palanca {

/// The lines that a lesson points at: a section by its name, or for `line:const,CREAM` the first
/// line whose code has the most of those words, so that it is still found after an edit. Its
/// lines are 0 if there is no such place.
CodeSection findCodePlace(const SourceDocument& document, const QString& place);

} // namespace palanca

#pragma once

#include "content/game/SourceDocument.h"

namespace palanca {

/// The lines that a lesson points at, which are 0 if there is no such place:
/// - `scenery` is that section;
/// - `scenery/draw` is that function or struct in it, or else the whole section;
/// - `line:const,CREAM` is the first line whose code has the most of those words, so that it is
///   still found after an edit.
CodeSection findCodePlace(const SourceDocument& document, const QString& place);

} // namespace palanca

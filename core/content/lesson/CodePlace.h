#pragma once

#include "content/game/SourceDocument.h"

namespace palanca {

/// The first line whose code has the most of those words, from 1; 0 if none has any.
int lineWithMostOf(const QStringList& words, const QString& source);

/// The lines that a lesson points at, which are 0 if there is no such place:
/// - `scenery` is that section;
/// - `scenery/draw` is that function or struct in it, or else the whole section;
/// - `line:const,CREAM` is the first line whose code has the most of those words, so that it is
///   still found after an edit;
/// - `lines:7-9` is those lines, for the program's own use.
CodeSection findCodePlace(const SourceDocument& document, const QString& place);

} // namespace palanca

#pragma once

// The names of a game's pictures and sounds. What is in a file is never judged by its name.

#include <QStringList>

namespace palanca {

bool isPictureName(const QString& name);
bool isSoundName(const QString& name);
inline bool isMediaName(const QString& name) { return isPictureName(name) || isSoundName(name); }
/// `*.png` and the rest, for listing a folder.
QStringList mediaPatterns();

/// The same for two names that differ only in capitals, or in how their accents are stored.
QString foldedName(const QString& name);

} // namespace palanca

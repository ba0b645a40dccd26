#pragma once

#include <QString>

namespace palanca {

/// A person's or a game's name as the name of a file, on any system.
QString asFileName(const QString& name);

/// The one rule for a file's name: the nearest to `name` that ZIP, FAT and Windows all take as it
/// is, and that hides no file. A name that is fit already comes back unchanged.
QString portableName(const QString& name);
/// The same for each part of a path from some folder.
QString portablePath(const QString& path);
/// A portable path with a checksum of `path` in it, for when another file has portablePath().
QString distinctPath(const QString& path);

/// Whether it ends in a dot and `suffix`, in any capitals: a USB stick may have changed them.
bool hasSuffix(const QString& name, const QString& suffix);

/// `name` itself for 1, and otherwise with the number after it: for finding a name that is free.
QString numberedName(const QString& name, QChar separator, int number);

} // namespace palanca

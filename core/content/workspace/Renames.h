#pragma once

#include <QString>

/// A desktop renames the folders in the home when its language changes: Documents becomes
/// Documentos. The files may go along or stay, and the desktop may not know where they went.
namespace palanca::renames {

/// Palanca under the user's documents, unless the work is only under another name of theirs.
QString usualWorkspace();

/// Where a folder in the home is now, if a folder above it was renamed. Otherwise `path`.
QString follow(const QString& path);

/// Whether that folder was in the home, and is now missing or empty.
bool isVacated(const QString& folder);

} // namespace palanca::renames

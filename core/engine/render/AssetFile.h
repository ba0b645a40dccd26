#pragma once

#include <QByteArray>
#include <QStringList>

#include <variant>

namespace palanca {

enum class AssetProblem { Missing, OutsideFolder, TooLarge, Unreadable };

/// Where the file that a game names may be, in the order to try: a hand-in renames one whose name
/// is not portable, and leaves the code as it is.
QStringList assetPaths(const QString& folder, const QString& name);

/// Reads a picture or a sound that a game names. Neither `..` nor a link leads out of `folder`.
std::variant<QByteArray, AssetProblem> readAsset(const QString& folder, const QString& name,
                                                 qint64 maxBytes);

/// From the first of the folders that has it.
std::variant<QByteArray, AssetProblem> readAsset(const QStringList& folders, const QString& name,
                                                 qint64 maxBytes);

} // namespace palanca

#pragma once

#include <QByteArray>
#include <QStringList>

#include <variant>

namespace palanca {

enum class AssetProblem { Missing, OutsideFolder, TooLarge, Unreadable };

/// Where the file that a game names may be, in the order to try: a hand-in renames one whose name
/// is not portable, and leaves the code as it is. Last comes a file that differs only in its
/// capitals or in how its accents are stored, if no other is there.
QStringList assetPaths(const QString& folder, const QString& name);

/// The path of a picture or a sound that a game names, in the first of the folders that has it.
/// Neither `..` nor a link leads out of a folder.
std::variant<QString, AssetProblem> findAsset(const QStringList& folders, const QString& name,
                                              qint64 maxBytes);

std::variant<QByteArray, AssetProblem> readAsset(const QStringList& folders, const QString& name,
                                                 qint64 maxBytes);
std::variant<QByteArray, AssetProblem> readAsset(const QString& folder, const QString& name,
                                                 qint64 maxBytes);

} // namespace palanca

#pragma once

#include <QStringList>

/// The names of a workspace's parts. docs/workspace.md says what each holds.
namespace palanca::layout {

/// The workspace itself, among the user's documents or at the top of a USB stick.
inline constexpr const char* workspace = "Palanca";

// In a workspace.
inline constexpr const char* settingsFile = "settings.json";
inline constexpr const char* learners = "learners";
inline constexpr const char* stockGames = "games";
inline constexpr const char* ownGames = "own";
inline constexpr const char* receivedGames = "received";
inline constexpr const char* assigned = "assigned";
inline constexpr const char* marking = "marking";
inline constexpr const char* keptFolders = "folders";
inline constexpr const char* captures = "captures";
inline QStringList recordingPatterns() { return {"*.txt", "*.input"}; }

// In the folder that a workspace keeps for one game.
inline constexpr const char* sourceFile = "game.cpp";
inline constexpr const char* originalFile = "original.cpp";
inline constexpr const char* leftInFolderFile = "left-in-folder.cpp";
inline constexpr const char* progressFile = "progress.json";
inline constexpr const char* history = "history";
inline constexpr const char* replaced = "replaced";

/// Whether that path from a workspace leads into a game whose whole folder is in the workspace.
inline bool isInWholeGame(const QString& path) {
    return path.startsWith(QString(ownGames) + '/') || path.startsWith(QString(assigned) + '/') ||
           path.startsWith(QString(receivedGames) + '/');
}

} // namespace palanca::layout

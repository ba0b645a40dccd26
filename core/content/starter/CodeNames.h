#pragma once

#include <QString>

#include <map>

namespace palanca {

/// Something that a game's code declares.
struct Declared {
    int line = 0;
    QString shape; ///< equal for two things if one could stand in for the other
    bool isType = false;
};
using DeclaredNames = std::map<QString, Declared>;

/// Each name, such as `SPEED` or `game.hero`, with what takes its place.
using NewNames = std::map<QString, QString>;

} // namespace palanca

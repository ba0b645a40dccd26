#pragma once

#include "content/game/GameFolder.h"

/// What a game of one's own was made from.
namespace palanca::origin {

/// The ids under "from": that of the game which was copied, then what that one was made from.
QStringList idsIn(const QJsonObject& manifest);
QStringList idsOf(const GameFolder& game);

/// The template or the stock game that it descends from, or is. A game that has no record of it is
/// known by its id, or else by its lesson.
std::optional<GameFolder> shipped(const GameFolder& game);
/// The same, unless that is a template.
std::optional<GameFolder> stock(const GameFolder& game);

/// Whether it has a lesson, and that is word for word the model's.
bool hasLessonOf(const GameFolder& game, const GameFolder& model);

} // namespace palanca::origin

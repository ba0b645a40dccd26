#pragma once

#include "runtime/wire/Messages.h"

#include <QString>

namespace palanca {

/// One line of `palanca run`. Names keep the order in which the game gave them, which
/// QJsonObject would sort, and a number that is not finite is null. `game` is JSON, or empty.
QString reportJson(Tick tick, const Report& report, const QString& game = {});

QString jsonString(const std::string& text);

} // namespace palanca

#pragma once

#include "playtest/Summary.h"

#include <QJsonObject>

/// The objects of `palanca playtest --json`.
namespace palanca::playtestJson {

QJsonObject of(const Plan& plan);
QJsonObject of(const Summary& summary, Language language);
/// The plan, the summary, and each fault.
QJsonObject of(const Plan& plan, const BotRuns& runs, Language language);

} // namespace palanca::playtestJson

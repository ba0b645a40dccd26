#pragma once

#include <QJsonObject>

/// Two copies of a stored object as one. Merging again with either of them changes nothing.
namespace palanca::merging {

/// Passes and scores add up. In all else the newer stands.
QJsonObject progress(const QJsonObject& newer, const QJsonObject& older);
/// What they say of game folders adds up. In all else the newer stands.
QJsonObject settings(const QJsonObject& newer, const QJsonObject& older);

} // namespace palanca::merging

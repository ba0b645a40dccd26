#pragma once

#include "system/Result.h"

#include <QImage>

/// What a game's page and an index of games share.
namespace palanca::html {

/// A file of share/palanca/web.
Result<QByteArray> part(const QString& name);

/// A whole page, with the style and with the `scripts` of that folder, in order. It forbids any
/// other script, and all use of the network.
Result<QByteArray> document(const QString& title, const char* bodyClass, const QByteArray& body,
                            const QStringList& scripts);

/// A PNG, or a JPEG for a photo; empty for no picture. Its file's own notes, such as where a photo
/// was taken, are left behind.
QByteArray encoded(const QImage& picture);
QString dataAddress(const QImage& picture);

} // namespace palanca::html

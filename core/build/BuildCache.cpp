#include "build/BuildCache.h"

#include "base/Files.h"
#include "base/Installation.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace palanca::buildCache {
namespace {

constexpr qsizetype mostCachedBuilds = 200;

/// A build calls into the player, so a new player starts with an empty cache.
QString cachedPath(const std::string& liveCopy) {
    const QFileInfo player(installation::player());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArray::number(player.lastModified().toMSecsSinceEpoch()));
    hash.addData(QByteArray::number(player.size()) + qgetenv("PALANCA_CXX"));
    hash.addData(QByteArrayView(liveCopy));
    return folder() + '/' + QString::fromLatin1(hash.result().toHex().left(32)) + ".so";
}

} // namespace

QString find(const std::string& liveCopy) {
    for (const QFileInfo& shipped : QDir(installation::shared("built")).entryInfoList({"*.cpp"})) {
        if (shipped.size() != qint64(liveCopy.size())) continue;
        const Result<QByteArray> text = Files::read(shipped.filePath());
        if (text && *text == QByteArrayView(liveCopy))
            return shipped.path() + '/' + shipped.completeBaseName() + ".so";
    }
    const QString cached = cachedPath(liveCopy);
    return QFileInfo(cached).size() > 0 ? cached : QString();
}

QString placeFor(const std::string& liveCopy) {
    const QFileInfoList newestFirst =
        QDir(folder()).entryInfoList({"*.so"}, QDir::Files, QDir::Time);
    for (const QFileInfo& old : newestFirst.mid(mostCachedBuilds)) QFile::remove(old.filePath());
    return cachedPath(liveCopy);
}

QString folder() {
    QString cache =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/palanca";
    if (QDir().mkpath(cache) && QFileInfo(cache).isWritable()) return cache;
    static const QTemporaryDir fallback;
    return fallback.path();
}

} // namespace palanca::buildCache

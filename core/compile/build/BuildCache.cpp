#include "compile/build/BuildCache.h"

#include "compile/build/Toolchain.h"
#include "system/Files.h"
#include "system/Installation.h"
#include "system/OperatingSystem.h"

#include <QCryptographicHash>
#include <QDir>

namespace palanca::buildCache {
namespace {

constexpr qsizetype mostCachedBuilds = 200;
constexpr qint64 largestCachedBuild = 8 << 20;

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

const char* endingOf(Flavour flavour) {
    return flavour == Flavour::Web ? ".wasm" : flavour == Flavour::Traced ? "-traced.so" : ".so";
}

QByteArray keyOf(const std::string& liveCopy, Flavour flavour) {
    return digestOf(Toolchain::identityOf(Toolchain::findCompiler(flavour)) + endingOf(flavour) +
                    QByteArray::fromStdString(liveCopy));
}

QString pathOf(const QByteArray& key) {
    return folder() + '/' + QString::fromLatin1(key.toHex().left(32)) + ".so";
}

std::optional<Library> findShipped(const std::string& liveCopy, Flavour flavour) {
    for (const QFileInfo& shipped : QDir(installation::shared("built")).entryInfoList({"*.cpp"})) {
        if (shipped.size() != qint64(liveCopy.size())) continue;
        const Result<QByteArray> text = Files::read(shipped.filePath());
        if (!text || *text != QByteArrayView(liveCopy)) continue;
        const QString path = shipped.path() + '/' + shipped.completeBaseName() + endingOf(flavour);
        if (const Result<QByteArray> bytes = Files::read(path, largestCachedBuild))
            return Library{*bytes, true, *text};
    }
    return std::nullopt;
}

} // namespace

/// A file ends with the digest of its key and its library.
std::optional<Library> find(const std::string& liveCopy, Flavour flavour) {
    if (std::optional<Library> shipped = findShipped(liveCopy, flavour)) return shipped;
    const QByteArray key = keyOf(liveCopy, flavour);
    const Result<QByteArray> file = Files::read(pathOf(key), 2 * largestCachedBuild);
    if (!file || file->size() <= key.size()) return std::nullopt;
    const Library library{file->chopped(key.size()), false, QByteArray::fromStdString(liveCopy)};
    if (!file->endsWith(digestOf(key + library.bytes))) return std::nullopt;
    return library;
}

void keep(const std::string& liveCopy, const Library& library, Flavour flavour) {
    if (library.bytes.size() > largestCachedBuild) return;
    const QFileInfoList newestFirst =
        QDir(folder()).entryInfoList({"*.so"}, QDir::Files, QDir::Time);
    for (const QFileInfo& old : newestFirst.mid(mostCachedBuilds)) QFile::remove(old.filePath());
    // Not saved as work is: the digest shows a cut file, and waiting for the disk would be felt.
    const QByteArray key = keyOf(liveCopy, flavour);
    QFile file(pathOf(key));
    if (QDir().mkpath(folder()) && file.open(QIODevice::WriteOnly))
        file.write(library.bytes + digestOf(key + library.bytes));
}

QString folder() { return os::cacheFolder() + "/palanca"; }

} // namespace palanca::buildCache

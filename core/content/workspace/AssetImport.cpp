#include "content/workspace/AssetImport.h"

#include "engine/devices/ClipStore.h"
#include "engine/render/PictureStore.h"
#include "syntax/tree/Tokens.h"
#include "system/Files.h"
#include "system/Names.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>

namespace palanca {
namespace {

constexpr QSize largestSuggestedBox{128, 128};
constexpr int longestQuotedLine = 120;

/// It needs no escape in a string. On a USB stick hero.png and Hero.png are one file, and so here.
QString importedName(const QString& given, const QString& folder) {
    QString name = portableName(given);
    const QStringList present = QDir(folder).entryList(QDir::Files);
    if (present.contains(name)) return name;
    for (const QString& other : present)
        if (other.compare(name, Qt::CaseInsensitive) == 0) return other;
    return name;
}

// The stores that a running game reads through are the judges of what it can use.
Result<ImportedAsset> describePicture(const QFileInfo& file, const QString& name) {
    PictureStore store;
    Error refusal;
    QObject::connect(&store, &PictureStore::unusable,
                     [&refusal](const QString& message) { refusal.message = message; });
    store.setFolder(file.path());
    QSize box = store.picture(file.fileName()).size();
    if (box.isEmpty()) return refusal;
    if (box.boundedTo(largestSuggestedBox) != box)
        box = box.scaled(largestSuggestedBox, Qt::KeepAspectRatio).expandedTo({1, 1});
    return ImportedAsset{
        name,
        QString("canvas.picture(\"%1\", {20, 20, %2, %3});")
            .arg(name, QString::number(box.width()), QString::number(box.height())),
        "draw"};
}

Result<ImportedAsset> describeClip(const QFileInfo& file, const QString& name) {
    ClipStore store;
    Error refusal;
    QObject::connect(&store, &ClipStore::unusable,
                     [&refusal](const QString& message) { refusal.message = message; });
    store.setFolder(file.path());
    if (!store.clip(file.fileName())) return refusal;
    return ImportedAsset{name, QString("playSound(\"%1\");").arg(name), "update"};
}

Result<ImportedAsset> describeAsset(const QString& path, const QString& folder) {
    const QFileInfo given(path);
    const QString name = given.fileName();
    if (!given.isFile())
        return Error{AssetImport::tr("“%1” is not a file. Bring PNG pictures or WAV sounds.")
                         .arg(name.isEmpty() ? path : name)};
    const QFileInfo file(given.canonicalFilePath());
    if (hasSuffix(name, "png")) return describePicture(file, importedName(name, folder));
    if (hasSuffix(name, "wav")) return describeClip(file, importedName(name, folder));

    const QString type =
        QMimeDatabase().mimeTypeForFile(given, QMimeDatabase::MatchExtension).name();
    if (type.startsWith("image/"))
        return Error{AssetImport::tr("“%1” is not a PNG file. Open it in a painting program, such "
                                     "as GIMP, and export it as PNG.")
                         .arg(name)};
    if (type.startsWith("audio/"))
        return Error{AssetImport::tr("“%1” is not a WAV file. Open it in a sound editor, such as "
                                     "Audacity, and export it as WAV.")
                         .arg(name)};
    return Error{
        AssetImport::tr("A game cannot use “%1”. Bring PNG pictures or WAV sounds.").arg(name)};
}

} // namespace

std::optional<CodeLine> lineThatNames(std::string_view source, const QString& file) {
    const std::string quoted = '"' + file.toStdString() + '"';
    for (const Token& token : tokenize(source)) {
        if (token != quoted) continue;
        const QString text =
            QString::fromUtf8(source).section('\n', token.line - 1, token.line - 1);
        return CodeLine{token.line, text.trimmed().left(longestQuotedLine)};
    }
    return std::nullopt;
}

Result<ImportedAsset> AssetImport::copy(const QString& path, const QString& folder,
                                        const QString& attic, const Write& write) {
    constexpr qint64 limit =
        qint64(std::max(PictureStore::maxFileMegabytes, ClipStore::maxFileMegabytes)) << 20;
    Result<ImportedAsset> asset = describeAsset(path, folder);
    if (!asset) return asset;
    const Result<QByteArray> bytes = Files::read(path, limit);
    if (!bytes) return bytes.error();

    const QString target = folder + '/' + asset->name;
    if (QFileInfo(target).isFile()) {
        const Result<QByteArray> earlier = Files::read(target, limit);
        if (!earlier) return earlier.error();
        if (*earlier == *bytes) return asset;
        asset->keptCopy = attic + '/' +
                          QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz-") +
                          asset->name;
        if (Failure failure = write(asset->keptCopy, *earlier)) return *failure;
    }
    if (Failure failure = write(target, *bytes)) return *failure;
    return asset;
}

} // namespace palanca

#include "content/workspace/AssetImport.h"

#include "engine/devices/ClipStore.h"
#include "engine/devices/SoundFile.h"
#include "engine/render/PictureFile.h"
#include "syntax/tree/Tokens.h"
#include "system/MediaNames.h"
#include "system/Names.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>

namespace palanca {
namespace {

constexpr QSize largestSuggestedBox{128, 128};
constexpr int longestQuotedLine = 120;
constexpr int importedPhotoQuality = 90;
constexpr qint64 largestImport =
    qint64(std::max(PictureFile::maxMegabytes, ClipStore::maxFileMegabytes)) << 20;

/// It needs no escape in a string, and has a suffix by which a hand-in knows to take it along.
QString importedName(const QString& given, const QString& suffix) {
    return portableName(isMediaName(given) ? given : given + '.' + suffix);
}

/// On a USB stick hero.png and Hero.png are one file, and so here.
QString nameAmongFiles(const QString& name, const QString& folder) {
    const QStringList present = QDir(folder).entryList(QDir::Files);
    if (present.contains(name)) return name;
    for (const QString& other : present)
        if (foldedName(other) == foldedName(name)) return other;
    return name;
}

/// Qt writes no GIF. Empty if it fails.
QByteArray encodedAgain(const PictureFile& picture) {
    const bool isLossy = picture.format == "jpeg" || picture.format == "webp";
    QBuffer file;
    const bool saved =
        picture.image.save(&file, picture.format == "gif" ? "png" : picture.format.constData(),
                           isLossy ? importedPhotoQuality : -1);
    return saved ? file.data() : QByteArray();
}

Result<ImportedAsset> readPictureToImport(const QString& path, const QString& name) {
    if (QFileInfo(path).size() > qint64(PictureFile::maxMegabytes) << 20)
        return PictureFile::tooLarge(name);
    const Result<QByteArray> bytes = Files::read(path, largestImport);
    if (!bytes) return bytes.error();
    const Result<PictureFile> picture = PictureFile::decode(*bytes, name);
    if (!picture) return picture.error();
    const QByteArray adjusted = picture->wasAdjusted ? encodedAgain(*picture) : QByteArray();
    return ImportedAsset{.name = importedName(name, picture->format),
                         .bytes = adjusted.isEmpty() ? *bytes : adjusted,
                         .pixels = picture->image.size(),
                         .wasAdjusted = !adjusted.isEmpty()};
}

Result<ImportedAsset> readSoundToImport(const QString& path, const QString& name) {
    if (QFileInfo(path).size() > largestImport) return ClipStore::tooLarge(name);
    const Result<QByteArray> bytes = Files::read(path, largestImport);
    if (!bytes) return bytes.error();
    const std::optional<Clip> clip = Clip::read(path);
    if (!clip) return ClipStore::damaged(name);
    return ImportedAsset{.name = importedName(name, SoundFile(path).suffix()),
                         .use = clip->isStreamed() ? ImportedAsset::Use::Music
                                                   : ImportedAsset::Use::Sound,
                         .bytes = *bytes};
}

} // namespace

QString ImportedAsset::code() const {
    if (use == Use::Sound) return QString("playSound(\"%1\");").arg(name);
    if (use == Use::Music) return QString("canvas.music(\"%1\");").arg(name);
    QSize box = pixels;
    if (box.boundedTo(largestSuggestedBox) != box)
        box = box.scaled(largestSuggestedBox, Qt::KeepAspectRatio).expandedTo({1, 1});
    return QString("canvas.picture(\"%1\", {20, 20, %2, %3});")
        .arg(name, QString::number(box.width()), QString::number(box.height()));
}

std::optional<CodeLine> lineThatNames(std::string_view source, const QString& file) {
    const QString quoted = foldedName('"' + file + '"');
    for (const Token& token : tokenize(source)) {
        if (token.kind != Token::Kind::Quoted ||
            foldedName(QString::fromUtf8(token.text)) != quoted)
            continue;
        const QString text =
            QString::fromUtf8(source).section('\n', token.line - 1, token.line - 1);
        return CodeLine{token.line, text.trimmed().left(longestQuotedLine)};
    }
    return std::nullopt;
}

Result<ImportedAsset> AssetImport::read(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (!QFileInfo(path).isFile())
        return Error{
            tr("“%1” is not a file. Bring pictures or sounds.").arg(name.isEmpty() ? path : name)};
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && !PictureFile::formatOf(file).isEmpty())
        return readPictureToImport(path, name);
    // A name only chooses the words of the refusal.
    if (SoundFile(path).isOpen() || isSoundName(name)) return readSoundToImport(path, name);
    if (isPictureName(name)) return readPictureToImport(path, name);
    return refusalOf(name);
}

Error AssetImport::refusalOf(const QString& name) {
    const QString type =
        QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name();
    if (type.startsWith("image/"))
        return {tr("A game cannot show “%1”. Open it in a painting program, such as GIMP, and "
                   "export it as PNG or JPG.")
                    .arg(name)};
    if (type.startsWith("audio/"))
        return {tr("A game cannot play “%1”. Open it in a sound editor, such as Audacity, and "
                   "export it as OGG, MP3 or WAV.")
                    .arg(name)};
    return {tr("A game cannot use “%1”. Bring pictures (PNG, JPG, GIF, BMP, WebP) or sounds (WAV, "
               "OGG, MP3, FLAC).")
                .arg(name)};
}

Result<ImportedAsset> AssetImport::store(ImportedAsset asset, const QString& folder,
                                         const QString& attic, const Write& write) {
    asset.name = nameAmongFiles(asset.name, folder);
    const QString target = folder + '/' + asset.name;
    if (QFileInfo(target).isFile()) {
        const Result<QByteArray> earlier = Files::read(target, largestImport);
        if (!earlier) return earlier.error();
        if (*earlier == asset.bytes) return asset;
        asset.keptCopy = attic + '/' +
                         QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz-") + asset.name;
        if (Failure failure = write(asset.keptCopy, *earlier)) return *failure;
    }
    if (Failure failure = write(target, asset.bytes)) return *failure;
    return asset;
}

} // namespace palanca

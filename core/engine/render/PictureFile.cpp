#include "engine/render/PictureFile.h"

#include "engine/render/Png.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace palanca {
namespace {

QSize keptSizeOf(QSize size) {
    const QSize room = size.width() / 3 >= size.height() ? PictureFile::largestStripKept
                       : size.height() / 3 >= size.width()
                           ? PictureFile::largestStripKept.transposed()
                           : PictureFile::largestKept;
    if (size.boundedTo(room) == size) return size;
    return size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Past the segments before it, since one of them may hold a thumbnail with an end of its own.
qsizetype startOfJpegScan(const QByteArray& bytes) {
    qsizetype place = 2;
    while (place + 4 <= bytes.size() && bytes[place] == '\xff' && bytes[place + 1] != '\xda' &&
           bytes[place + 1] != '\xff')
        place += 2 + qFromBigEndian<quint16>(bytes.constData() + place + 2);
    return place;
}

/// As a download that stopped leaves it. For these three, Qt makes up the rest and says nothing.
bool isPictureCutShort(const QByteArray& bytes, const QByteArray& format) {
    if (format == "jpeg") return bytes.indexOf("\xff\xd9", startOfJpegScan(bytes)) < 0;
    if (format == "gif") return !bytes.right(256).contains(QByteArrayView("\0;", 2));
    return format == "bmp" && bytes.size() >= 6 &&
           qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
}

} // namespace

/// Qt may have readers for many more, but a game must look the same on every computer.
QByteArray PictureFile::formatOf(QIODevice& file) {
    const QByteArray found = QImageReader::imageFormat(&file);
    return QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(found) ? found
                                                                               : QByteArray();
}

Result<PictureFile> PictureFile::decode(const QByteArray& bytes, const QString& name) {
    const Error damaged{
        tr("The picture “%1” is damaged, or is not a PNG, JPG, GIF, BMP or WebP file.").arg(name)};
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    PictureFile file;
    file.format = formatOf(buffer);
    if (file.format.isEmpty() || isPictureCutShort(bytes, file.format)) return damaged;

    QImageReader reader(&buffer, file.format);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isEmpty()) return damaged;
    const qint64 megapixels = file.format == "jpeg" ? maxJpgMegapixels : maxMegapixels;
    if (qint64(size.width()) * size.height() > megapixels * 1'000'000) return tooLarge(name);

    const QSize kept = keptSizeOf(size);
    file.wasAdjusted =
        kept != size || reader.transformation() != QImageIOHandler::TransformationNone;
    if (kept != size) reader.setScaledSize(kept);
    file.image = file.format == "png" ? decodePng(bytes, kept) : reader.read();
    if (file.image.isNull()) return damaged;
    return file;
}

Error PictureFile::tooLarge(const QString& name) {
    return {tr("The picture “%4” is too large. The limit is %1 MB and %2 megapixels, or %3 for a "
               "JPG.")
                .arg(maxMegabytes)
                .arg(maxMegapixels)
                .arg(maxJpgMegapixels)
                .arg(name)};
}

} // namespace palanca

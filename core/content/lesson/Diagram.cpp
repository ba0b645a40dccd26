#include "content/lesson/Diagram.h"

#include "engine/render/AssetFile.h"
#include "system/Files.h"
#include "system/Nearest.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

namespace palanca {
namespace {

constexpr int largestPictureMiB = 16;
constexpr int mostPictureMegapixels = 30;
constexpr QSize largestPictureShown{1600, 1600};

QImage pictureFrom(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(reader.format()) ||
        size.isEmpty() ||
        qint64(size.width()) * size.height() > mostPictureMegapixels * 1'000'000LL)
        return {};
    reader.setAutoTransform(true); // a phone stores its photos lying down
    if (size != size.boundedTo(largestPictureShown))
        reader.setScaledSize(
            size.scaled(largestPictureShown, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

} // namespace

std::optional<QString> Diagram::fileNamedBy(const QString& target) {
    static const QRegularExpression name(R"(^\s*(?|<([^<>]*+)>|(\S*+))(\s+["'].*)?\s*$)");
    const QRegularExpressionMatch match = name.match(target);
    if (!match.hasMatch()) return std::nullopt;
    return QUrl::fromPercentEncoding(match.captured(1).toUtf8());
}

Result<Diagram> Diagram::read(const QString& folder, const QString& name) {
    const auto file = readAsset(folder, name, largestPictureMiB << 20);
    const auto* bytes = std::get_if<QByteArray>(&file);
    if (!bytes && std::get<AssetProblem>(file) <= AssetProblem::OutsideFolder)
        return Error{tr("The folder has no file “%1”.").arg(excerptOf(name))};
    if (bytes && bytes->size() <= Files::textLimit && isSelfContainedSvg(*bytes))
        return Diagram{.svg = *bytes};
    if (const QImage image = bytes ? pictureFrom(*bytes) : QImage(); !image.isNull())
        return Diagram{.picture = image};
    return Error{
        tr("“%1” cannot be shown. A lesson takes a PNG, JPG, GIF, BMP or WebP of up to %2 MiB and "
           "%3 megapixels, or an SVG of up to 1 MiB with no pictures inside.")
            .arg(excerptOf(name), QString::number(largestPictureMiB),
                 QString::number(mostPictureMegapixels))};
}

/// Parsed, since a prefix or an entity would hide an element from a search of the text.
bool isSelfContainedSvg(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    xml.setNamespaceProcessing(false); // as Qt's renderer reads it
    bool isSvg = false;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isProcessingInstruction()) return false;
        if (!xml.isStartElement()) continue;
        const QString name = xml.qualifiedName().toString().section(':', -1);
        if (name == "image" || name == "feImage") return false;
        isSvg |= name == "svg";
    }
    return isSvg && !xml.hasError();
}

} // namespace palanca

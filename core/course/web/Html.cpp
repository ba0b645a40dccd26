#include "course/web/Html.h"

#include "system/Files.h"
#include "system/Installation.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>

namespace palanca::html {
namespace {

constexpr qint64 largestLosslessPicture = 150 << 10;

bool isOpaque(const QImage& picture) {
    return picture ==
           picture.convertToFormat(QImage::Format_RGB32).convertToFormat(picture.format());
}

} // namespace

Result<QByteArray> part(const QString& name) {
    return Files::read(installation::shared("web/" + name));
}

Result<QByteArray> document(const QString& title, const char* bodyClass, const QByteArray& body,
                            const QStringList& scripts) {
    const Result<QByteArray> style = part("page.css");
    if (!style) return style;
    QByteArray script = "\"use strict\";\n{\n";
    for (const QString& name :
         QDir(installation::shared("web")).entryList(scripts, QDir::Files, QDir::Name)) {
        const Result<QByteArray> text = part(name);
        if (!text) return text;
        script += *text;
    }
    script += "}\n";
    const QByteArray hash = QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64();
    return QByteArray(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src blob:; worker-src blob:; style-src 'unsafe-inline'; script-src 'wasm-unsafe-eval' 'sha256-)" +
                      hash + "'\">\n<link rel=\"icon\" href=\"data:,\">\n<title>" +
                      title.toHtmlEscaped().toUtf8() + "</title>\n<style>\n" + *style +
                      "</style>\n<body class=\"" + bodyClass + "\">\n" + body + "<script>" +
                      script + "</script>\n");
}

QByteArray encoded(const QImage& picture) {
    if (picture.isNull()) return {};
    const QImage whole = picture.convertToFormat(QImage::Format_ARGB32);
    const QImage bare(whole.constBits(), whole.width(), whole.height(), whole.bytesPerLine(),
                      whole.format());
    QBuffer png;
    bare.save(&png, "PNG");
    if (png.size() <= largestLosslessPicture || !isOpaque(bare)) return png.data();
    QBuffer jpeg;
    bare.save(&jpeg, "JPEG", 88);
    return jpeg.data();
}

QString dataAddress(const QImage& picture) {
    const QByteArray bytes = encoded(picture);
    return (bytes.startsWith("\x89PNG") ? "data:image/png;base64," : "data:image/jpeg;base64,") +
           QString::fromLatin1(bytes.toBase64());
}

} // namespace palanca::html

#pragma once

#include <QBuffer>
#include <QImage>

namespace palanca::test {

/// As a phone that is held upright saves it: lying on its side, with a tag that says so. Seen the
/// right way up, its top half is red and its bottom half blue.
inline QByteArray photoOnItsSide(QSize stored) {
    QImage halves(2, 1, QImage::Format_RGB32);
    halves.setPixelColor(0, 0, Qt::red);
    halves.setPixelColor(1, 0, Qt::blue);
    QBuffer file;
    halves.scaled(stored).save(&file, "jpeg");
    const QByteArray turnRight = QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                                                     "0112 0003 00000001 00060000 00000000");
    return QByteArray(file.data()).insert(2, turnRight);
}

inline bool isUprightPhoto(const QImage& image) {
    return qRed(image.pixel(image.width() - 1, 0)) > 200 &&
           qBlue(image.pixel(0, image.height() - 1)) > 200;
}

} // namespace palanca::test

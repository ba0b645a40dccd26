// Draws a square as the viewport would, and prints the driver's name if it came out right.
// It is a program apart so that `palanca doctor` outlives a driver that crashes.

#include "engine/render/GlDevice.h"
#include "engine/render/PictureStore.h"

#include <QGuiApplication>
#include <QImage>

#include <iostream>

using namespace palanca;

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    GlDevice& device = GlDevice::instance();
    if (!device.waitUntilOpen() || !device.makeCurrent()) return 1;

    DrawList list{.screen = {64, 64}};
    list.shapes.push_back({.fill = {.from = {0, 255, 0}}, .box = {16, 16, 32, 32}});
    PictureStore pictures;
    const QImage picture = device.renderImage(list, {64, 64}, pictures);
    if (picture.isNull() || picture.pixelColor(32, 32) != Qt::green ||
        picture.pixelColor(4, 4) != Qt::black)
        return 1;
    std::cout << device.rendererName().toStdString() << '\n';
}

#include "engine/render/BackgroundPainter.h"

#include "engine/render/GlDevice.h"
#include "engine/render/Painter.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <utility>

namespace palanca {
namespace {

constexpr int paintingThreadCount = 3; // so that a slow card does not hold up the game

/// They end before the QGuiApplication does, whose fonts they use.
QThreadPool& paintingThreads() {
    static QThreadPool* threads = nullptr;
    if (!threads) {
        threads = new QThreadPool;
        threads->setMaxThreadCount(paintingThreadCount);
        qAddPostRoutine([] { delete std::exchange(threads, nullptr); });
    }
    return *threads;
}

} // namespace

BackgroundPainter::BackgroundPainter(PictureStore& pictures) : m_pictures(pictures) {
    connect(&m_job, &DrawingJob::finished, this, [this] {
        m_image = std::exchange(m_unfinished, {});
        startNext();
        emit painted();
    });
}

void BackgroundPainter::paint(std::shared_ptr<const DrawList> list, QSize devicePixels) {
    m_next = std::move(list);
    m_nextSize = devicePixels;
    if (!isBusy()) startNext();
}

void BackgroundPainter::collect() { QCoreApplication::sendPostedEvents(&m_job, QEvent::MetaCall); }

void BackgroundPainter::clear() {
    m_job.stop();
    m_next.reset();
    m_image = m_unfinished = {};
}

void BackgroundPainter::startNext() {
    if (!m_next) return;
    GlDevice* device = m_usesOpenGl ? &GlDevice::instance() : nullptr;
    m_job.start(device ? device->drawingThread() : paintingThreads(),
                [this, device, list = std::exchange(m_next, nullptr),
                 size = m_nextSize](const std::stop_token& stop) {
                    if (device) m_unfinished = device->renderImage(*list, size, m_pictures, stop);
                    if (m_unfinished.isNull())
                        m_unfinished = renderImage(*list, size, m_pictures, stop);
                });
}

} // namespace palanca

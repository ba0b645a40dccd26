#include "engine/art/Capture.h"

#include "engine/art/GifEncoder.h"
#include "engine/render/Painter.h"
#include "engine/render/PictureStore.h"
#include "engine/run/Replay.h"
#include "system/Files.h"

#include <QBuffer>

namespace palanca {
namespace {

constexpr Tick ticksPerGifFrame = 3; // a GIF counts in hundredths of a second, and these are five
constexpr int hundredthsPerGifFrame = 5;
constexpr int mostGifFrames = 200;
constexpr QSizeF largestGif{640, 640};
constexpr QSizeF screenshotBounds{1280, 1280};

QSize captureSize(Point screen, QSizeF bounds) {
    return QSizeF(screen.x, screen.y)
        .scaled(bounds, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({1, 1});
}

} // namespace

Capture::Capture(Kind kind, const Session& session, QStringList pictureFolders, QString path,
                 QObject* parent)
    : QThread(parent), m_kind(kind), m_pictureFolders(std::move(pictureFolders)),
      m_path(std::move(path)), m_picture(session.frame().picture),
      m_built(session.built().value_or(Built{})), m_view(session.view()),
      m_scenes(lastScenes(session)) {}

Capture::~Capture() {
    requestInterruption();
    wait();
}

/// They reach into the run before, since a lost game is often started again at once.
std::vector<Capture::Scene> Capture::lastScenes(const Session& session) {
    std::vector<Scene> scenes;
    int frames = 0;
    for (std::size_t index = session.place().run + 1; index-- > 0 && frames < mostGifFrames;) {
        const Run& played = session.runs()[index];
        Scene scene{played.recording, {}};
        Tick tick = scenes.empty() ? std::min(session.tick(), played.end()) : played.end();
        for (; tick >= 0 && frames < mostGifFrames; tick -= ticksPerGifFrame, frames++)
            scene.ticks.insert(scene.ticks.begin(), tick);
        scenes.insert(scenes.begin(), std::move(scene));
    }
    return scenes;
}

void Capture::run() {
    const Result<QByteArray> bytes = m_kind == Kind::Screenshot ? screenshot() : animation();
    m_failure = bytes ? Files::write(m_path, *bytes) : bytes.error();
}

Result<QByteArray> Capture::screenshot() const {
    PictureStore pictures;
    pictures.setFolders(m_pictureFolders);
    QBuffer file;
    if (!renderImage(m_picture, captureSize(m_picture.screen, screenshotBounds), pictures)
             .save(&file, "png"))
        return Error{tr("There is not enough memory to save the picture.")};
    return file.data();
}

Result<QByteArray> Capture::animation() {
    PictureStore pictures;
    pictures.setFolders(m_pictureFolders);
    const QSize size = captureSize(m_picture.screen,
                                   largestGif.boundedTo({m_picture.screen.x, m_picture.screen.y}));
    GifEncoder gif(size, hundredthsPerGifFrame);
    int frames = 0;
    int done = 0;
    for (const Scene& scene : m_scenes) frames += int(scene.ticks.size());
    for (const Scene& scene : m_scenes) {
        Replay replay(m_built, scene.recording, m_view);
        for (const Tick tick : scene.ticks) {
            const Reply reply = replay.goTo(tick, true);
            if (isInterruptionRequested()) return Error{tr("The GIF was not saved.")};
            const Frame* frame = std::get_if<Frame>(&reply);
            if (!frame) break; // the frames before a fault are still worth having
            gif.add(renderImage(frame->picture, size, pictures));
            emit progressed(100 * ++done / frames);
        }
    }
    if (done == 0) return Error{tr("The game stops with a mistake, so there is no GIF to save.")};
    const QByteArray bytes = gif.finish();
    if (bytes.isEmpty()) return Error{tr("There is not enough memory to save the picture.")};
    return bytes;
}

} // namespace palanca

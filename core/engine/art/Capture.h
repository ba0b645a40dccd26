#pragma once

#include "engine/run/Session.h"
#include "system/Result.h"

#include <QThread>

namespace palanca {

/// Saves what a session shows, as the game alone drew it, on a thread of its own. It takes all that
/// it needs when it is made, and starts at start(). requestInterruption() leaves no file.
class Capture : public QThread {
    Q_OBJECT

public:
    enum class Kind {
        Screenshot, ///< a PNG of the frame in view
        Animation,  ///< a GIF of the ten seconds that led to it, replayed from the recording
    };

    /// The session must have a frame.
    Capture(Kind kind, const Session& session, QStringList pictureFolders, QString path,
            QObject* parent = nullptr);
    ~Capture() override;

    const QString& path() const { return m_path; }
    /// Once it has finished.
    const Failure& failure() const { return m_failure; }

signals:
    void progressed(int percent);

protected:
    void run() override;

private:
    /// The ticks of one run that become frames.
    struct Scene {
        Recording recording;
        std::vector<Tick> ticks;
    };

    static std::vector<Scene> lastScenes(const Session& session);
    Result<QByteArray> screenshot() const;
    Result<QByteArray> animation();

    Kind m_kind;
    QStringList m_pictureFolders;
    QString m_path;
    DrawList m_picture;
    Built m_built;
    View m_view;
    std::vector<Scene> m_scenes;
    Failure m_failure;
};

} // namespace palanca

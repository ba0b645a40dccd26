#pragma once

#include "system/Result.h"

#include <QDateTime>

namespace palanca {

/// Earlier versions of one game's source, each a plain file named for its time and reason.
class History {
public:
    enum class Reason {
        Worked,    ///< it built and played, and then it was edited
        Replaced,  ///< another version was restored, or a new original came
        Elsewhere, ///< another program wrote it, or it is from another copy of the workspace
        Passed     ///< it passed an exercise
    };
    struct Version {
        QString path;
        QDateTime time;
        Reason reason = Reason::Worked;
    };

    explicit History(QString folder) : m_folder(std::move(folder)) {}

    /// Newest first.
    std::vector<Version> versions() const;

    /// Versions that worked are thinned to one for each minute, and to the latest 200. The others
    /// stay for good.
    Failure keep(QByteArrayView source, Reason reason,
                 const QDateTime& time = QDateTime::currentDateTimeUtc()) const;
    /// The file that keep() would write, or the newest one if it is that version already.
    QString pathFor(QByteArrayView source, Reason reason,
                    QDateTime time = QDateTime::currentDateTimeUtc()) const;

private:
    QString m_folder;
};

} // namespace palanca

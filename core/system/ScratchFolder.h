#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <map>

namespace palanca {

/// A folder with some files in it for another program to read. It goes when this does.
class ScratchFolder {
    Q_DECLARE_TR_FUNCTIONS(ScratchFolder)

public:
    /// Where one can be made, on as many disks as there may be.
    static QStringList places();
    /// In the first of those places that has room. The keys are paths within it.
    static Result<ScratchFolder> holding(const std::map<QString, QByteArray>& files,
                                         const QStringList& places = ScratchFolder::places());

    QString path() const { return m_folder.path(); }
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

private:
    explicit ScratchFolder(const QString& place);
    /// The system's words for why it failed; empty if it did not.
    QString write(const std::map<QString, QByteArray>& files) const;

    QTemporaryDir m_folder;
};

} // namespace palanca

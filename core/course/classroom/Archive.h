#pragma once

#include "system/Result.h"

#include <QCoreApplication>

#include <map>

namespace palanca {

class FileTree;

/// The bytes of some files, by their paths from one folder.
using FileSet = std::map<QString, QByteArray>;

/// The same files, each under a portable path that differs from the others in more than its
/// capitals. A game still finds a picture or a sound that this renames.
FileSet withPortableNames(const FileSet& files);

/// Plain files in a ZIP, all in memory. Reading one never touches another file, and no path in
/// what it returns leads out of a folder.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    static constexpr qint64 sizeLimit = 64 << 20; ///< of all the files, unpacked
    static constexpr int mostFiles = 2000;

    /// Refuses what read() would.
    static Failure write(const QString& path, const FileSet& files);
    static Result<FileSet> read(const QString& path);

    static Failure checkLimits(std::size_t files, qint64 bytes);
};

/// Reads one learner's files from a tree, and refuses before they pass an Archive's limits.
class Allowance {
public:
    Result<FileSet> read(const FileTree& tree, const QString& folder, const QStringList& names);

private:
    std::size_t m_files = 0;
    qint64 m_bytes = 0;
};

} // namespace palanca

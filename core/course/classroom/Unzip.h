#pragma once

#include "course/classroom/FileTree.h"

#include <QSet>

struct archive;
struct archive_entry;

namespace palanca {

/// Unpacks a ZIP into memory, whatever system packed it. No path in what it gives leads out of a
/// folder. An error leaves naming the file to the caller.
class Unzip {
    Q_DECLARE_TR_FUNCTIONS(Unzip)

public:
    static constexpr qint64 downloadLimit = 512 << 20;

    /// One person's, within Archive's limits. Anything wrong with one file refuses it whole.
    static Result<FileTree> whole(const FileTree& tree, const QString& path);
    /// A class's. What is wrong with one file is kept with that file.
    static Result<FileTree> download(const std::filesystem::path& place);

    /// `taken` has the names that came before, and gets this one.
    static Failure checkName(const QString& name, QSet<QString>& taken);

private:
    explicit Unzip(bool isDownload);
    ~Unzip();
    Q_DISABLE_COPY_MOVE(Unzip)

    Result<FileTree> readAll(int openingStatus);
    Failure take(archive_entry* entry);
    Result<QByteArray> readEntry(archive_entry* entry, const QString& name);

    archive* m_zip;
    bool m_isDownload;
    FileTree m_tree;
    QSet<QString> m_taken;
    std::size_t m_files = 0;
    qint64 m_bytes = 0;
};

} // namespace palanca

#include "course/classroom/Archive.h"

#include "course/classroom/Unzip.h"
#include "system/Files.h"
#include "system/Names.h"
#include "system/Utf8Locale.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace palanca {
namespace {

la_ssize_t appendToBytes(archive* /*zip*/, void* bytes, const void* block, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(block), qsizetype(size));
    return la_ssize_t(size);
}

bool addToZip(archive* zip, const QString& name, const QByteArray& bytes) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), bytes.size());
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    return archive_write_header(zip, entry.get()) == ARCHIVE_OK &&
           archive_write_data(zip, bytes.constData(), std::size_t(bytes.size())) == bytes.size();
}

QSet<QString> foldersAbove(const QString& path) {
    QSet<QString> folders;
    for (qsizetype end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
        folders << path.left(end);
    return folders;
}

Failure checkContentsOfZip(const FileSet& files) {
    QSet<QString> taken;
    qint64 size = 0;
    for (const auto& [name, bytes] : files) {
        if (Failure failure = Unzip::checkName(name, taken)) return failure;
        size += bytes.size();
    }
    return Archive::checkLimits(files.size(), size);
}

} // namespace

/// Names that are fit go first, so that a file that has one keeps it.
FileSet withPortableNames(const FileSet& files) {
    FileSet renamed;
    QSet<QString> takenByFiles;
    QSet<QString> takenByFolders;
    for (const bool fit : {true, false}) {
        for (const auto& [name, bytes] : files) {
            QString path = portablePath(name);
            if ((path == name) != fit) continue;
            const QString folded = path.toCaseFolded();
            if (takenByFiles.contains(folded) || takenByFolders.contains(folded) ||
                takenByFiles.intersects(foldersAbove(folded)))
                path = distinctPath(name);
            takenByFiles << path.toCaseFolded();
            takenByFolders += foldersAbove(path.toCaseFolded());
            renamed[path] = bytes;
        }
    }
    return renamed;
}

Failure Archive::checkLimits(std::size_t files, qint64 bytes) {
    if (files > mostFiles)
        return Error{FileTree::tr("It is past the limit of %1 files.").arg(mostFiles)};
    if (bytes > sizeLimit) return Error{tr("It is past the limit of %1 MiB.").arg(sizeLimit >> 20)};
    return std::nullopt;
}

Failure Archive::write(const QString& path, const FileSet& files) {
    if (const Failure failure = checkContentsOfZip(files))
        return Error{tr("“%1” cannot be saved. %2").arg(path, failure->message)};

    const Utf8Locale names; // libarchive translates them from and to the locale's encoding
    QByteArray packed;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_options(zip.get(), "hdrcharset=UTF-8");
    archive_write_set_bytes_per_block(zip.get(), 0);
    bool fine =
        archive_write_open(zip.get(), &packed, nullptr, appendToBytes, nullptr) == ARCHIVE_OK;
    for (const auto& [name, bytes] : files) fine = fine && addToZip(zip.get(), name, bytes);
    if (fine && archive_write_close(zip.get()) == ARCHIVE_OK) return Files::write(path, packed);
    return Error{tr("“%1” cannot be saved: %2.").arg(path, archive_error_string(zip.get()))};
}

Result<FileSet> Archive::read(const QString& path) {
    if (!QFileInfo::exists(path)) return Files::read(path).error();
    const FileTree file = FileTree::ofFile(path);
    const Result<FileTree> unpacked = Unzip::whole(file, file.entries().begin()->first);
    if (!unpacked) return unpacked.error();
    return Allowance().read(*unpacked, {}, unpacked->filesUnder({}));
}

Result<FileSet> Allowance::read(const FileTree& tree, const QString& folder,
                                const QStringList& names) {
    FileSet files;
    for (const QString& name : names) {
        m_bytes += tree.entries().at(folder + name).size;
        if (Failure failure = Archive::checkLimits(++m_files, m_bytes)) return *failure;
        const Result<QByteArray> bytes = tree.read(folder + name);
        if (!bytes) return bytes.error();
        files[name] = *bytes;
    }
    return files;
}

} // namespace palanca

#include "course/classroom/Archive.h"

#include "system/Files.h"
#include "system/Names.h"
#include "system/Utf8Locale.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace palanca {
namespace {

constexpr qint64 zipOverhead = 2 << 20; // names and headers, around files that do not shrink
constexpr int longestPathInZip = 240;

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

/// Stops just past `room`, whatever size the archive claims. Empty if the data is damaged.
std::optional<QByteArray> readFromZip(archive* zip, qint64 room) {
    QByteArray bytes;
    std::array<char, 1 << 14> block{};
    while (bytes.size() <= room) {
        const la_ssize_t count = archive_read_data(zip, block.data(), block.size());
        if (count < 0) return std::nullopt;
        if (count == 0) break;
        bytes.append(block.data(), count);
    }
    return bytes;
}

/// Looser than portableName(), so that every hand-in that was ever saved still opens.
bool isSafeNameInZip(const QString& name) {
    static const QRegularExpression forbidden(R"([\\:\p{Cc}])");
    return name.size() <= longestPathInZip && !name.contains(forbidden) &&
           std::ranges::none_of(name.split('/'), [](const QString& part) {
               return part.isEmpty() || part == "." || part == "..";
           });
}

QSet<QString> foldersAbove(const QString& path) {
    QSet<QString> folders;
    for (qsizetype end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
        folders << path.left(end);
    return folders;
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

/// A USB stick takes names that differ only in their capitals for the same file.
Failure Archive::checkName(const QString& name, QSet<QString>& taken) {
    const QString shown = name.left(longestPathInZip).simplified();
    if (!isSafeNameInZip(name))
        return Error{tr("A hand-in cannot hold a file named “%1”.").arg(shown)};
    if (taken.contains(name.toCaseFolded()))
        return Error{tr("A hand-in cannot hold two files named “%1”.").arg(shown)};
    taken << name.toCaseFolded();
    return std::nullopt;
}

Failure Archive::checkLimits(std::size_t files, qint64 bytes) {
    if (files > mostFiles)
        return Error{tr("A hand-in cannot hold more than %1 files.").arg(mostFiles)};
    if (bytes > sizeLimit)
        return Error{tr("A hand-in cannot hold more than %1 MiB.").arg(sizeLimit >> 20)};
    return std::nullopt;
}

Failure Archive::write(const QString& path, const FileSet& files) {
    QSet<QString> taken;
    qint64 size = 0;
    for (const auto& [name, bytes] : files) {
        if (Failure failure = checkName(name, taken)) return failure;
        size += bytes.size();
    }
    if (Failure failure = checkLimits(files.size(), size)) return failure;

    const Utf8Locale names; // libarchive translates them from and to the locale's encoding
    QByteArray packed;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_per_block(zip.get(), 0);
    bool fine =
        archive_write_open(zip.get(), &packed, nullptr, appendToBytes, nullptr) == ARCHIVE_OK;
    for (const auto& [name, bytes] : files) fine = fine && addToZip(zip.get(), name, bytes);
    if (fine && archive_write_close(zip.get()) == ARCHIVE_OK) return Files::write(path, packed);
    return Error{tr("“%1” cannot be saved: %2.").arg(path, archive_error_string(zip.get()))};
}

Result<FileSet> Archive::read(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) return Error{tr("It is not an ordinary file.")};
    if (Failure failure = checkLimits(0, info.size() - zipOverhead)) return *failure;
    const Result<QByteArray> packed = Files::read(path, sizeLimit + zipOverhead);
    if (!packed) return packed.error();

    const Utf8Locale names;
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                     archive_read_free);
    archive_read_support_format_zip_seekable(zip.get()); // so a file that was cut short is noticed
    if (archive_read_open_memory(zip.get(), packed->constData(), std::size_t(packed->size())) !=
        ARCHIVE_OK)
        return Error{tr("It is not a hand-in, or it was not copied whole.")};
    return unpack(zip.get());
}

Result<FileSet> Archive::unpack(archive* zip) {
    const Error damaged{tr("It is damaged. Save it or copy it again.")};
    FileSet files;
    QSet<QString> taken;
    qint64 size = 0;
    for (std::size_t count = 1;; count++) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(zip, &entry);
        if (status == ARCHIVE_EOF) return files;
        if (status != ARCHIVE_OK) return damaged;
        if (Failure failure = checkLimits(count, size)) return *failure;
        if (archive_entry_filetype(entry) == AE_IFDIR) continue;

        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (Failure failure = checkName(name, taken)) return *failure;
        if (archive_entry_filetype(entry) != AE_IFREG)
            return Error{tr("A hand-in cannot hold a link, and “%1” is one.").arg(name)};
        const std::optional<QByteArray> bytes = readFromZip(zip, sizeLimit - size);
        if (!bytes) return damaged;
        size += bytes->size();
        if (Failure failure = checkLimits(count, size)) return *failure;
        files[name] = *bytes;
    }
}

} // namespace palanca

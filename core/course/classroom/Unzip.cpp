#include "course/classroom/Unzip.h"

#include "course/classroom/Archive.h"
#include "system/Utf8Locale.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

#include <array>

namespace palanca {
namespace {

constexpr qint64 zipOverhead = 2 << 20; // names and headers, around files that do not shrink
constexpr int longestPathInZip = 500;
constexpr std::size_t zipBlockSize = 1 << 14;

/// Looser than portableName(), so that every hand-in that was ever saved still opens.
bool isSafeNameInZip(const QString& name) {
    static const QRegularExpression forbidden(R"(^\w:|[\\\p{Cc}])");
    return name.size() <= longestPathInZip && !name.contains(forbidden) &&
           std::ranges::none_of(name.split('/'), [](const QString& part) {
               return part.isEmpty() || part == "." || part == "..";
           });
}

QString shownNameInZip(const QString& name) { return name.left(240).simplified(); }

} // namespace

Unzip::Unzip(bool isDownload) : m_zip(archive_read_new()), m_isDownload(isDownload) {
    archive_read_support_format_zip_seekable(m_zip); // so a file that was cut short is noticed
}

Unzip::~Unzip() { archive_read_free(m_zip); }

Result<FileTree> Unzip::whole(const FileTree& tree, const QString& path) {
    if (Failure failure = Archive::checkLimits(0, tree.entries().at(path).size - zipOverhead))
        return *failure;
    const Result<QByteArray> packed = tree.read(path);
    if (!packed) return packed.error();
    const Utf8Locale names; // libarchive translates them from and to the locale's encoding
    Unzip unzip(false);
    return unzip.readAll(
        archive_read_open_memory(unzip.m_zip, packed->constData(), std::size_t(packed->size())));
}

Result<FileTree> Unzip::download(const std::filesystem::path& place) {
    const Utf8Locale names;
    Unzip unzip(true);
    return unzip.readAll(
        archive_read_open_filename(unzip.m_zip, place.string().c_str(), zipBlockSize));
}

/// A USB stick takes names that differ only in their capitals for the same file.
Failure Unzip::checkName(const QString& name, QSet<QString>& taken) {
    if (!isSafeNameInZip(name))
        return Error{tr("It cannot hold a file named “%1”.").arg(shownNameInZip(name))};
    if (taken.contains(name.toCaseFolded()))
        return Error{tr("It cannot hold two files named “%1”.").arg(shownNameInZip(name))};
    taken << name.toCaseFolded();
    return std::nullopt;
}

Result<FileTree> Unzip::readAll(int openingStatus) {
    if (openingStatus != ARCHIVE_OK)
        return Error{tr("It is another kind of file, or it was not copied whole.")};
    for (int count = 1; count <= FileTree::mostEntries; count++) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_zip, &entry);
        if (status == ARCHIVE_EOF) return std::move(m_tree);
        if (status != ARCHIVE_OK && !(status == ARCHIVE_WARN && m_isDownload))
            return Error{tr("It is damaged. Save it or copy it again.")};
        if (Failure failure = take(entry)) return *failure;
        if (m_bytes > downloadLimit)
            return Error{tr("Unpacked, it is past the limit of %1 MiB. Unzip it, and grade the "
                            "folder.")
                             .arg(downloadLimit >> 20)};
    }
    return Error{FileTree::tr("It is past the limit of %1 files.").arg(FileTree::mostEntries)};
}

Failure Unzip::take(archive_entry* entry) {
    QString name = FileTree::nameFrom(archive_entry_pathname(entry));
    if (name.startsWith("./")) name.remove(0, 2);
    if (archive_entry_filetype(entry) == AE_IFDIR || name.endsWith('/')) {
        if (name.endsWith('/')) name.chop(1);
        if (isSafeNameInZip(name) && !FileTree::isLitter(name)) m_tree.add(name + '/', {});
        return std::nullopt;
    }
    if (m_isDownload) m_taken.clear(); // two learners' files may well have one name
    const Failure badName = checkName(name, m_taken);
    if (!badName && FileTree::isLitter(name)) return std::nullopt;

    const Result<QByteArray> bytes = badName ? *badName : readEntry(entry, name);
    if (!bytes && !m_isDownload) return bytes.error();
    FileTree::File file{.modified = QDateTime::fromSecsSinceEpoch(archive_entry_mtime(entry))};
    if (bytes) {
        file.content = *bytes;
        file.size = bytes->size();
    } else {
        file.content = bytes.error();
    }
    m_tree.add(badName ? "“" + shownNameInZip(name).replace('/', '\\') + "”" : name, file);
    return std::nullopt;
}

/// Stops just past the limit, whatever size the archive claims.
Result<QByteArray> Unzip::readEntry(archive_entry* entry, const QString& name) {
    if (archive_entry_filetype(entry) != AE_IFREG)
        return Error{tr("It cannot hold a link, and “%1” is one.").arg(name)};
    if (archive_entry_is_encrypted(entry))
        return Error{tr("It has a password. Zip it again without one.")};
    const std::size_t files = m_isDownload ? 1 : ++m_files;
    const qint64 before = m_isDownload ? -zipOverhead : m_bytes;
    if (Failure failure = Archive::checkLimits(files, before + archive_entry_size(entry)))
        return *failure;

    QByteArray bytes;
    std::array<char, zipBlockSize> block{};
    while (const la_ssize_t count = archive_read_data(m_zip, block.data(), block.size())) {
        if (count < 0) return Error{tr("It is damaged. Save it or copy it again.")};
        bytes.append(block.data(), count);
        m_bytes += count;
        if (Failure failure = Archive::checkLimits(files, before + bytes.size())) return *failure;
    }
    bytes.squeeze();
    return bytes;
}

} // namespace palanca

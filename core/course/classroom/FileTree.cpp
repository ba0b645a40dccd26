#include "course/classroom/FileTree.h"

#include "system/OperatingSystem.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fstream>

namespace palanca {

// Qt cannot open a file whose name is not UTF-8, and unzipping what Windows zipped makes those.
namespace fs = std::filesystem;

Result<FileTree> FileTree::ofFolder(const QString& path) {
    FileTree tree;
    tree.addFolder(QFileInfo(path).filesystemAbsoluteFilePath(), {});
    if (tree.m_entries.size() > mostEntries)
        return Error{tr("It is past the limit of %1 files.").arg(mostEntries)};
    return tree;
}

FileTree FileTree::ofFile(const QString& path) {
    const QFileInfo file(path);
    FileTree tree;
    tree.add(file.fileName(), fileAt(file.filesystemAbsoluteFilePath()));
    return tree;
}

void FileTree::addFolder(const fs::path& place, const QString& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(place, error), end;
         !error && entry != end && m_entries.size() <= mostEntries; entry.increment(error)) {
        const std::u8string bytes = entry->path().filename().u8string();
        const QString path = folder + nameFrom(reinterpret_cast<const char*>(bytes.c_str()));
        std::error_code ignored;
        if (isLitter(path)) continue;
        if (!fs::is_directory(entry->symlink_status(ignored))) {
            add(path, fileAt(entry->path()));
            continue;
        }
        add(path + '/', {});
        if (path.count('/') < deepestFolder) addFolder(entry->path(), path + '/');
    }
}

FileTree::File FileTree::fileAt(const fs::path& place) {
    std::error_code error;
    if (!fs::is_regular_file(place, error)) return {Error{tr("It is not an ordinary file.")}};
    const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(place, error));
    const auto seconds = std::chrono::floor<std::chrono::seconds>(written.time_since_epoch());
    return {place, qint64(fs::file_size(place, error)),
            QDateTime::fromSecsSinceEpoch(seconds.count())};
}

QString FileTree::nameFrom(const QByteArray& bytes) {
    // 850 has the small letters of 437 in the same places, and the capitals that Spanish needs.
    QString name = bytes.isValidUtf8() ? QString::fromUtf8(bytes) : os::fromCodePage(850, bytes);
    return name.replace('\\', '/').normalized(QString::NormalizationForm_C);
}

bool FileTree::isLitter(const QString& path) {
    static const QRegularExpression litter(
        R"((^|/)(\.[^./]|(__MACOSX|Thumbs\.db|desktop\.ini)(/|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(litter);
}

void FileTree::add(const QString& path, File file) {
    QString free = path;
    for (int number = 2; has(free) && !path.endsWith('/'); number++) {
        const qsizetype dot = path.lastIndexOf('.');
        free = QString(path).insert(dot > path.lastIndexOf('/') ? dot : path.size(),
                                    QString(" (%1)").arg(number));
    }
    m_entries[free] = std::move(file);
}

QStringList FileTree::entriesUnder(const QString& folder) const {
    QStringList paths;
    for (auto entry = m_entries.upper_bound(folder);
         entry != m_entries.end() && entry->first.startsWith(folder); ++entry)
        paths << entry->first.mid(folder.size());
    return paths;
}

QStringList FileTree::filesUnder(const QString& folder) const {
    QStringList paths = entriesUnder(folder);
    paths.removeIf([](const QString& path) { return path.endsWith('/'); });
    return paths;
}

QStringList FileTree::filesIn(const QString& folder) const {
    QStringList names = entriesUnder(folder);
    names.removeIf([](const QString& path) { return path.contains('/'); });
    return names;
}

QStringList FileTree::foldersIn(const QString& folder) const {
    QStringList names;
    for (const QString& path : entriesUnder(folder))
        if (const qsizetype slash = path.indexOf('/'); slash >= 0) names << path.left(slash + 1);
    names.removeDuplicates();
    return names;
}

Result<QByteArray> FileTree::read(const QString& path) const {
    const File& file = m_entries.at(path);
    if (const auto* bytes = std::get_if<QByteArray>(&file.content)) return *bytes;
    if (const auto* error = std::get_if<Error>(&file.content)) return *error;
    QByteArray bytes(file.size, Qt::Uninitialized);
    if (std::ifstream(std::get<fs::path>(file.content), std::ios::binary)
            .read(bytes.data(), bytes.size()))
        return bytes;
    return Error{tr("It cannot be read: it is gone, or you have no permission.")};
}

} // namespace palanca

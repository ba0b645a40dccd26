#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QDateTime>

#include <filesystem>
#include <map>

namespace palanca {

/// The files of a folder or of a ZIP, under the names that their owners meant. A folder's path ends
/// in a slash, and that of the top is empty.
class FileTree {
    Q_DECLARE_TR_FUNCTIONS(FileTree)

public:
    static constexpr int mostEntries = 100'000;
    static constexpr int deepestFolder = 12;

    struct File {
        /// Its bytes, or where they are, or why they cannot be had.
        std::variant<QByteArray, std::filesystem::path, Error> content{};
        qint64 size = 0;
        QDateTime modified{};
    };

    /// It reads no file yet, and enters no link to a folder.
    static Result<FileTree> ofFolder(const QString& path);
    static FileTree ofFile(const QString& path);

    /// From UTF-8 with its accents joined or split, or from the code page of Windows's own ZIPs.
    static QString nameFrom(const QByteArray& bytes);
    /// What a system leaves in folders by itself, such as __MACOSX and Thumbs.db.
    static bool isLitter(const QString& path);

    /// A path that is taken gets a number.
    void add(const QString& path, File file);

    const std::map<QString, File>& entries() const { return m_entries; }
    bool has(const QString& path) const { return m_entries.contains(path); }
    /// These three give paths from `folder`.
    QStringList filesIn(const QString& folder) const;
    QStringList foldersIn(const QString& folder) const;
    QStringList filesUnder(const QString& folder) const;

    /// The caller has looked at its size.
    Result<QByteArray> read(const QString& path) const;

private:
    QStringList entriesUnder(const QString& folder) const;
    void addFolder(const std::filesystem::path& place, const QString& folder);
    static File fileAt(const std::filesystem::path& place);

    std::map<QString, File> m_entries;
};

} // namespace palanca

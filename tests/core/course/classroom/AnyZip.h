#pragma once

#include "system/Utf8Locale.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>

#include <vector>

namespace palanca::test {

struct ZipEntry {
    QByteArray name;
    QByteArray bytes{};
    QByteArray linkTarget{};
};

/// With none of Archive's scruples. As on Windows and macOS, nothing says how names are encoded.
inline void writeAnyZip(const QString& path, const std::vector<ZipEntry>& entries) {
    const Utf8Locale names;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_options(zip, "hdrcharset=ISO-8859-1");
    archive_write_open_filename(zip, QFile::encodeName(path).constData());
    for (const ZipEntry& one : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, QString::fromLatin1(one.name).toUtf8().constData());
        archive_entry_set_mode(entry, (one.linkTarget.isEmpty() ? AE_IFREG : AE_IFLNK) | 0644);
        if (!one.linkTarget.isEmpty()) archive_entry_set_symlink(entry, one.linkTarget.constData());
        archive_write_header(zip, entry);
        archive_write_data(zip, one.bytes.constData(), std::size_t(one.bytes.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
}

} // namespace palanca::test

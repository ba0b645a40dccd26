#include "course/sending/LessonFiles.h"

#include "content/game/ChecksFile.h"
#include "content/lesson/Diagram.h"
#include "course/classroom/Packing.h"
#include "course/classroom/UsedFiles.h"
#include "engine/render/AssetFile.h"
#include "system/Encoding.h"
#include "system/Names.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca {
namespace {

QStringList picturesShownBy(const FileSet& files) {
    static const QRegularExpression picture(R"(!\[[^\]]*+\]\((<[^<>\n]*+>|[^)\n]++))");
    QStringList names;
    for (const auto& [name, bytes] : files)
        if (hasSuffix(name, "md"))
            for (const QRegularExpressionMatch& match : picture.globalMatch(decodeText(bytes)))
                if (const std::optional<QString> file = Diagram::fileNamedBy(match.captured(1)))
                    names << QDir::cleanPath(*file);
    names.removeDuplicates();
    return names;
}

} // namespace

Result<FileSet> filesOfLesson(const GameFolder& folder) {
    Result<FileSet> all = Packing::filesOf(folder);
    if (!all) return all;
    FileSet files = *all;
    std::erase_if(files, [](const auto& file) { return !UsedFiles::isStandard(file.first); });
    const Result<std::string> checks = checksOf(folder);
    if (!checks) return checks.error();
    if (!checks->empty()) files["checks.cpp"] = QByteArray::fromStdString(*checks);

    UsedFiles used;
    used.learnFrom(files);
    const QStringList pictures = picturesShownBy(files);
    for (const auto& [name, bytes] : *all)
        if (used.includes(name)) files[name] = bytes;
    qint64 size = 0;
    for (const QString& name : pictures + used.spelledOut()) {
        const auto file = readAsset(folder.path, name, Archive::sizeLimit);
        if (const auto* bytes = std::get_if<QByteArray>(&file))
            size += (files[name] = *bytes).size();
        if (const Failure failure = Archive::checkLimits(files.size(), size)) return *failure;
    }
    return files;
}

} // namespace palanca

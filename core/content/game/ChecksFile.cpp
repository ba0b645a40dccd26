#include "content/game/ChecksFile.h"

#include "content/game/FolderText.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca {
namespace {

constexpr qsizetype mostFilesOfChecks = 100;

Result<std::string> withIncludedFiles(const GameFolder& folder, const QString& name,
                                      QStringList& spliced) {
    static const QRegularExpression include(R"re(^\s*#\s*include\s*"([\w./-]+)")re");
    Result<std::string> text = FolderText::read(folder, name);
    if (!text) return text;
    QStringList lines = QString::fromStdString(*text).split('\n');
    for (qsizetype i = 0; i < lines.size() && spliced.size() < mostFilesOfChecks; i++) {
        const QString wanted = include.match(lines[i]).captured(1);
        const QString beside = QDir::cleanPath(QFileInfo(name).path() + '/' + wanted);
        const QString part = QFileInfo(folder.file(beside)).isFile() ? beside : wanted;
        if (wanted.isEmpty() || !QFileInfo(folder.file(part)).isFile()) continue;
        lines[i].clear();
        if (spliced.contains(part)) continue;
        spliced << part;
        Result<std::string> inner = withIncludedFiles(folder, part, spliced);
        if (!inner) return inner;
        lines[i] = QString("#line 1 \"%1\"\n%2\n#line %3 \"%4\"")
                       .arg(part, QString::fromStdString(*inner), QString::number(i + 2), name);
    }
    return lines.join('\n').toStdString();
}

} // namespace

Result<std::string> checksOf(const GameFolder& game) {
    const QString name = "checks.cpp";
    const bool isShared = game.isChapter() && !QFileInfo::exists(game.file(name));
    QStringList spliced{name};
    return withIncludedFiles({.path = isShared ? game.coursePath : game.path}, name, spliced);
}

} // namespace palanca

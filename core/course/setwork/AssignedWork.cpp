#include "course/setwork/AssignedWork.h"

#include "content/workspace/Layout.h"
#include "system/Files.h"
#include "system/Json.h"
#include "system/Names.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace palanca {
namespace {

constexpr int assignedWorkVersion = 1;

QDir assignedFolderOf(const Workspace& workspace) {
    return {workspace.folder() + '/' + layout::assigned};
}

QString assignedFileName(const SetWork& work) {
    const QByteArray sum = QCryptographicHash::hash(work.id.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(sum.toHex().left(16)) + ".json";
}

bool holdsFile(const QDir& folder, const QString& name, const QByteArray& bytes) {
    const Result<QByteArray> there = Files::read(folder.filePath(name), bytes.size());
    return there && *there == bytes;
}

/// A lesson that two assignments set has one folder, and so one card and one progress.
QString folderNameFor(const QDir& assigned, const SetWork::Part& lesson) {
    for (int number = 1;; number++) {
        QString name = numberedName(asFileName(lesson.id), '-', number);
        const auto isThere = [folder = QDir(assigned.filePath(name))](const auto& file) {
            return holdsFile(folder, file.first, file.second);
        };
        if (!assigned.exists(name) || std::ranges::all_of(lesson.files, isThere)) return name;
    }
}

/// A text that the teacher has taken out must go too, or it would show in its language.
Failure unpackLesson(const QDir& folder, const SetWork::Part& lesson) {
    for (const auto& [name, bytes] : lesson.files)
        if (!holdsFile(folder, name, bytes))
            if (Failure failure = Files::write(folder.filePath(name), bytes)) return failure;
    for (QDirIterator file(folder.path(), {"*.md", "*.edits", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        if (const QString path = file.next(); !lesson.files.contains(folder.relativeFilePath(path)))
            QFile::remove(path);
    return std::nullopt;
}

} // namespace

std::vector<AssignedWork> AssignedWork::read(const Workspace& workspace) {
    std::vector<AssignedWork> all;
    for (const QFileInfo& file :
         assignedFolderOf(workspace).entryInfoList({"*.json"}, QDir::Files)) {
        const Result<QJsonObject> json = Json::read(file.filePath(), assignedWorkVersion);
        const Result<SetWork> kept = json ? SetWork::fromJson(*json) : json.error();
        if (!kept || file.fileName() != assignedFileName(*kept)) continue;
        all.push_back({*kept, QDateTime::fromString((*json)["opened"].toString(), Qt::ISODate)});
        const QJsonObject names = (*json)["folders"].toObject();
        for (const QString& id : names.keys())
            all.back().folders[id] = portableName(names[id].toString());
    }
    std::ranges::sort(all, std::greater(), &AssignedWork::opened);
    return all;
}

std::optional<AssignedWork> AssignedWork::about(const Workspace& workspace,
                                                const GameFolder& game) {
    for (const AssignedWork& assigned : read(workspace))
        if (assigned.partFor(workspace, game)) return assigned;
    return std::nullopt;
}

Result<AssignedWork> AssignedWork::take(Workspace& workspace, const SetWork& work) {
    if (Failure gone = workspace.outOfReach()) return *gone;
    const QDir assigned = assignedFolderOf(workspace);
    AssignedWork taken{work, QDateTime::currentDateTimeUtc()};
    for (const AssignedWork& earlier : read(workspace))
        if (earlier.work.id == work.id) taken.folders = earlier.folders;

    for (SetWork::Part& part : taken.work.parts) {
        if (!part.isTeachers) continue;
        QString& name = taken.folders[part.id];
        // A folder that the learner chose to edit holds their work.
        const GameFolder before{.path = QFileInfo(assigned, name).canonicalFilePath()};
        if (name.isEmpty() || workspace.get(settings::editedInPlace, before).toBool())
            name = folderNameFor(assigned, part);
        if (Failure failure = unpackLesson(assigned.filePath(name), part)) return *failure;
        workspace.set(settings::editedInPlace,
                      {.path = QFileInfo(assigned, name).canonicalFilePath()}, false);
        part.files.clear();
    }

    QJsonObject names;
    for (const auto& [id, name] : taken.folders) names[id] = name;
    QJsonObject json = work.toJson();
    json["opened"] = taken.opened.toString(Qt::ISODateWithMs);
    json["folders"] = names;
    const QString path = assigned.filePath(assignedFileName(work));
    if (Failure failure = Json::write(path, assignedWorkVersion, json)) return *failure;
    return taken;
}

Failure AssignedWork::putAway(const Workspace& workspace) const {
    QFile file(assignedFolderOf(workspace).filePath(assignedFileName(work)));
    if (file.remove()) return std::nullopt;
    return Error{file.fileName() + ": " + file.errorString()};
}

Result<GameFolder> AssignedWork::gameOf(const Workspace& workspace,
                                        const SetWork::Part& part) const {
    const auto name = folders.find(part.id);
    if (!part.isTeachers || name == folders.end()) return SetWork::installed(part);
    return GameFolder::open(assignedFolderOf(workspace).filePath(name->second));
}

const SetWork::Part* AssignedWork::partFor(const Workspace& workspace,
                                           const GameFolder& game) const {
    const SetWork::Part* part = work.part(game.id);
    const Result<GameFolder> its = part ? gameOf(workspace, *part) : Error{};
    return its && its->path == game.path ? part : nullptr;
}

} // namespace palanca

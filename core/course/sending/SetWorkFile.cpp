#include "course/sending/SetWorkFile.h"

#include "content/game/CourseFolder.h"
#include "content/workspace/Layout.h"
#include "course/classroom/HandIn.h"
#include "course/sending/LessonFiles.h"
#include "system/Names.h"

#include <QJsonDocument>

namespace palanca {
namespace {

constexpr const char* setWorkManifest = "assignment.json";

/// By its place among the parts, since an id can be any text.
QString lessonPrefix(std::size_t part) { return QString("lessons/%1/").arg(part + 1); }

QString keptSetWorkPath(const QString& workspaceFolder, const SetWork& work) {
    return workspaceFolder + '/' + layout::marking + '/' + work.fileStem() + '.' + SetWork::suffix;
}

/// With no id in its manifest, a game's would be the name of whichever folder it is unpacked in.
void nameInManifest(SetWork::Part& part) {
    QJsonObject manifest = jsonObjectIn(part.files, "game.json");
    if (manifest["id"] == part.id && manifest.contains("title")) return;
    if (!manifest.contains("version")) manifest["version"] = 1;
    if (!manifest.contains("title")) manifest["title"] = part.title.in(Language::English);
    manifest["id"] = part.id;
    part.files["game.json"] = QJsonDocument(manifest).toJson();
}

} // namespace

Result<SetWork> SetWorkFile::read(const QString& path) {
    Result<SetWork> work = unpack(path);
    if (work) return work;
    return Error{tr("“%1” cannot be opened. %2").arg(path, work.error().message)};
}

Result<SetWork> SetWorkFile::unpack(const QString& path) {
    const Result<FileSet> all = Archive::read(path);
    if (!all) return all.error();
    if (!all->contains(setWorkManifest))
        return Error{tr("It is not an assignment: it has no assignment.json.")};
    Result<SetWork> work = SetWork::fromJson(jsonObjectIn(*all, setWorkManifest));
    if (!work) return work;

    for (std::size_t i = 0; i < work->parts.size(); i++) {
        SetWork::Part& part = work->parts[i];
        if (!part.isTeachers) continue;
        const QString prefix = lessonPrefix(i);
        for (const auto& [name, bytes] : *all)
            if (name.startsWith(prefix)) part.files[name.mid(prefix.size())] = bytes;
        part.files = withPortableNames(part.files);
        if (!part.files.contains("game.cpp"))
            return Error{tr("It is damaged: one of its lessons has no game.cpp.")};
        nameInManifest(part);
    }
    return work;
}

Failure SetWorkFile::write(const SetWork& work, const QString& path) {
    FileSet all{{setWorkManifest, QJsonDocument(work.toJson()).toJson()}};
    for (std::size_t i = 0; i < work.parts.size(); i++)
        for (const auto& [name, bytes] : withPortableNames(work.parts[i].files))
            all[lessonPrefix(i) + name] = bytes;
    return Archive::write(path, all);
}

Failure SetWorkFile::keepIn(const QString& workspaceFolder, const SetWork& work) {
    return write(work, keptSetWorkPath(workspaceFolder, work));
}

Result<SetWork> SetWorkFile::keptIn(const QString& workspaceFolder, const SetWork& named) {
    return read(keptSetWorkPath(workspaceFolder, named));
}

Result<SetWork::Part> SetWorkFile::lessonFrom(const GameFolder& folder, const SetWork& work) {
    const Result<FileSet> files = filesOfLesson(folder);
    if (!files) return files.error();
    // An old copy of a stock game has that game's id, and would be given its learners' work.
    QString id = folder.id;
    for (int number = 2; work.part(id) || GameFolder::stockWithId(id); number++)
        id = numberedName(folder.id, '-', number);
    SetWork::Part part{.id = id, .title = folder.title, .isTeachers = true, .files = *files};
    if (const std::optional<CourseFolder> course = CourseFolder::of(folder)) {
        part.course = course->title;
        part.chapter = course->indexOf(folder) + 1;
    }
    nameInManifest(part);
    return part;
}

} // namespace palanca

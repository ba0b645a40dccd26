#include "course/exercise/TaskCode.h"

#include "content/game/FolderText.h"
#include "course/exercise/LinesToOrder.h"
#include "system/Files.h"

#include <QDir>

namespace palanca {
namespace {

/// A page's question has "page:" before its id.
QString taskFile(const QString& id, const QString& ending) {
    return "tasks/" + id.section(':', -1) + ending;
}

} // namespace

TaskCode::TaskCode(const Exercises& exercises, std::optional<std::string> original)
    : m_exercises(exercises),
      m_original(original ? Result<std::string>(std::move(*original))
                          : Files::readText(exercises.game().sourcePath())) {}

bool TaskCode::has(const QString& file) const {
    return QFileInfo::exists(m_exercises.game().file(file));
}

bool TaskCode::isOfKind(const QString& id, Exercise::Kind kind) const {
    const Exercise* exercise = m_exercises.find(id, Language::English);
    return (exercise ? exercise->kind : Exercise::Kind::Predict) == kind;
}

bool TaskCode::leavesCode(const Exercise& exercise) const {
    if (exercise.kind == Exercise::Kind::Mend) return !has(taskFile(exercise.id, ".cpp"));
    return exercise.kind != Exercise::Kind::Predict && exercise.kind != Exercise::Kind::ByHand;
}

bool TaskCode::bringsLines(const QString& id) const {
    const Exercise* task = m_exercises.find(id, Language::English);
    if (!task || !leavesCode(*task) || task->kind == Exercise::Kind::Sliders) return false;
    if (task->kind != Exercise::Kind::Mend) return true;
    const Result<std::string> mended = solved(id);
    return mended && sound(id) &&
           QByteArray::fromStdString(*mended).simplified() !=
               QByteArray::fromStdString(*sound(id)).simplified();
}

Result<std::string> TaskCode::sound(const QString& id) const {
    return after(std::size_t(std::max<qsizetype>(0, m_exercises.ids().indexOf(id))));
}

Result<std::string> TaskCode::finished() const {
    return after(std::size_t(m_exercises.ids().size()));
}

Result<std::string> TaskCode::after(std::size_t tasks) const {
    Result<std::string> code = m_original;
    for (std::size_t i = 0; i < tasks && m_exercises.isCumulative(); i++) {
        const Exercise& task = m_exercises.in(Language::English)[i];
        if (!leavesCode(task) || !m_exercises.hasSolution(task.id)) continue;
        if (task.kind == Exercise::Kind::Mend) code = programOf(task.id, code);
        code = solvedFrom(code, task.id, everyStep);
    }
    return code;
}

Result<std::string> TaskCode::start(const QString& id) const {
    if (!isOfKind(id, Exercise::Kind::Order)) return unsolved(id);
    const Result<LinesToOrder> lines = LinesToOrder::of(*this, m_exercises, id);
    if (!lines) return lines.error();
    return lines->putInto(*sound(id));
}

Result<std::string> TaskCode::unsolved(const QString& id) const {
    const bool isMend = isOfKind(id, Exercise::Kind::Mend);
    if (isMend && !has(taskFile(id, ".cpp")) && !has(taskFile(id, ".edits")))
        return Error{tr("“%1” is missing. It plants the bug that is to be mended.")
                         .arg(m_exercises.game().file(taskFile(id, ".edits")))};
    return isMend || isOfKind(id, Exercise::Kind::Predict) ? programOf(id, sound(id)) : sound(id);
}

Result<std::string> TaskCode::solved(const QString& id, int step) const {
    if (isOfKind(id, Exercise::Kind::Predict)) return unsolved(id);
    return solvedFrom(unsolved(id), id, step);
}

Result<std::vector<std::string>> TaskCode::decoys(const QString& id) const {
    const QFileInfo pattern(m_exercises.game().file(taskFile(id, ".wrong*.edits")));
    const QStringList names =
        pattern.dir().entryList({pattern.fileName()}, QDir::Files, QDir::Name);
    if (names.isEmpty() || names.size() > mostDecoys)
        return Error{tr("A question about a picture needs from 1 to %1 files “%2”.")
                         .arg(mostDecoys)
                         .arg(pattern.filePath())};
    std::vector<std::string> programs;
    for (const QString& name : names) {
        const Result<std::string> program = edited(start(id), "tasks/" + name);
        if (!program) return program.error();
        programs.push_back(*program);
    }
    return programs;
}

Result<std::string> TaskCode::programOf(const QString& id, Result<std::string> base) const {
    if (has(taskFile(id, ".cpp")))
        return FolderText::read(m_exercises.game(), taskFile(id, ".cpp"));
    return has(taskFile(id, ".edits")) ? edited(base, taskFile(id, ".edits")) : std::move(base);
}

Result<std::string> TaskCode::edited(const Result<std::string>& source, const QString& file) const {
    if (!source) return source;
    const QString path = m_exercises.game().file(file);
    if (const Failure failure = FolderText::check(m_exercises.game(), path)) return *failure;
    const Result<Edits> edits = Edits::read(path);
    return edits ? edits->appliedTo(*source) : edits.error();
}

Result<std::string> TaskCode::solvedFrom(const Result<std::string>& source, const QString& id,
                                         int step) const {
    if (!source) return source;
    const Result<Edits> edits = m_exercises.solution(id);
    return edits ? edits->upToStep(step).appliedTo(*source) : edits.error();
}

} // namespace palanca

#include "studio/OpenChapter.h"

#include "content/game/CodeMerge.h"
#include "content/lesson/Markdown.h"
#include "content/workspace/Layout.h"
#include "course/exercise/TaskCode.h"
#include "studio/OpenGame.h"
#include "system/Files.h"

namespace palanca {
namespace {

/// Their present code, unless it has lost work, as it does when an early task is started afresh:
/// it then has fewer statements than either the sound code or their own at their last task.
std::string fullestCode(const Workspace& workspace, const Exercises& tasks, std::string present,
                        const std::string& sound) {
    QString version;
    for (const Exercise& task : tasks.in(Language::English))
        if (task.kind == Exercise::Kind::Code || task.kind == Exercise::Kind::Order)
            version = Progress::peekExercise(workspace, tasks.game(), task.id).version;
    const Result<std::string> passed =
        Files::readText(workspace.folderOf(tasks.game()) + '/' + layout::history + '/' + version);
    const auto statements = [](const std::string& code) { return std::ranges::count(code, ';'); };
    if (passed && statements(present) < std::min(statements(*passed), statements(sound)))
        return *passed;
    return present;
}

} // namespace

std::optional<OpenChapter> OpenChapter::of(OpenGame& game) {
    const std::optional<CourseFolder> course = CourseFolder::of(game.folder());
    return course ? std::optional(OpenChapter(game, *course)) : std::nullopt;
}

OpenChapter::OpenChapter(OpenGame& game, CourseFolder course)
    : m_game(&game), m_course(std::move(course)),
      m_index(std::size_t(m_course.indexOf(game.folder()))) {}

std::optional<GameFolder> OpenChapter::next() const {
    if (m_index + 1 == m_course.chapters.size()) return std::nullopt;
    return m_course.chapters[m_index + 1];
}

std::optional<OpenChapter::EarlierWork> OpenChapter::earlierWork() const {
    if (m_index == 0 || m_game->file().isInPlace()) return std::nullopt;
    const Workspace& workspace = m_game->progress().workspace();
    const GameFolder& before = m_course.chapters[m_index - 1];
    const Result<std::string> own =
        Files::readText(workspace.folderOf(before) + '/' + layout::sourceFile);
    const Result<Exercises> tasks = Exercises::read(before);
    if (!own || !tasks) return std::nullopt;
    const TaskCode code(*tasks);
    const Result<std::string> sound = code.finished();
    if (!sound) return std::nullopt;
    const auto isDone = [&](const Exercise& task) {
        return !code.bringsLines(task.id) ||
               Progress::peekExercise(workspace, before, task.id).passed();
    };
    return EarlierWork{withChangeOf(*sound, m_game->file().latestOriginal(),
                                    fullestCode(workspace, *tasks, *own, *sound)),
                       std::ranges::all_of(tasks->in(Language::English), isDone)};
}

Failure OpenChapter::begin() {
    if (m_game->progress().start() != Progress::Start::Unset ||
        m_game->file().ownText() != m_game->file().latestOriginal())
        return std::nullopt;
    const std::optional<EarlierWork> work = earlierWork();
    if (!work || !work->isFinished) return std::nullopt;
    Failure failure = startFrom(Progress::Start::OwnCode);
    m_game->document().undoStack().clear(); // or an Undo too many would take all their work away
    return failure;
}

Failure OpenChapter::startFrom(Progress::Start start) {
    const std::optional<EarlierWork> work = earlierWork();
    const bool isOwn = work && start == Progress::Start::OwnCode;
    if (Failure failure =
            m_game->file().restore(isOwn ? work->code : m_game->file().latestOriginal()))
        return failure;
    m_game->progress().setStart(isOwn ? start : Progress::Start::SoundCopy);
    return std::nullopt;
}

QString OpenChapter::opening() const {
    const auto line = [](const QString& words, const QString& action, const char* link) {
        return "> " + asMarkdownText(words) + " [" + asMarkdownText(action) + "](" + link + ")\n\n";
    };
    if (m_game->progress().start() == Progress::Start::OwnCode)
        return line(tr("This chapter starts from your own code."), tr("Use a sound copy instead"),
                    "start:sound");
    const std::optional<EarlierWork> work = earlierWork();
    if (!work) return {};
    return line(
        work->isFinished
            ? tr("This chapter starts from a sound copy.")
            : tr("This chapter starts from a sound copy, with the last chapter's tasks done."),
        tr("Use my own code instead"), "start:own");
}

QString OpenChapter::closing() {
    return "\n\n" +
           asMarkdownText(
               tr("That is the end of the course, and the game is yours to take further.")) +
           "\n\n[" + asMarkdownText(tr("Make it my own game")) + " →](chapter:own)\n";
}

} // namespace palanca

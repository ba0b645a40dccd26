#include "course/exercise/Exercises.h"

#include "content/game/FolderText.h"
#include "course/exercise/ExerciseParser.h"
#include "system/Files.h"

#include <QFileInfo>

namespace palanca {
namespace {

/// Apart from their words.
bool areTheSameExercise(const Exercise& a, const Exercise& b) {
    const auto sameStep = [](const Exercise::Step& one, const Exercise::Step& other) {
        return one.earlier == other.earlier &&
               std::ranges::equal(one.requirements, other.requirements, {}, &Requirement::test,
                                  &Requirement::test);
    };
    return a.id == b.id && a.kind == b.kind && a.points == b.points &&
           a.isCumulative == b.isCumulative && a.hints.size() == b.hints.size() &&
           a.prediction.isEmpty() == b.prediction.isEmpty() &&
           a.solutionValues == b.solutionValues && std::ranges::equal(a.steps, b.steps, sameStep);
}

} // namespace

Result<Exercises> Exercises::read(const GameFolder& game) {
    for (const char* name : {"exercises.en.md", "exercises.es.md"})
        if (const Failure failure = FolderText::check(game, game.file(name))) return *failure;
    const Result<File> english = readFile(game.file("exercises.en.md"));
    if (!english) return english.error();
    const Result<File> spanish = readFile(game.file("exercises.es.md"));
    if (!spanish) return spanish.error();

    Exercises all;
    all.m_game = game;
    all.m_english = english->exercises.empty() ? *spanish : *english;
    all.m_spanish = spanish->exercises.empty() ? *english : *spanish;
    if (const Failure failure = all.compareLanguages()) return *failure;
    return all;
}

Result<Exercises::File> Exercises::readFile(const QString& path) {
    if (!QFileInfo::exists(path)) return File{path, {}};
    const Result<std::string> text = Files::readText(path);
    if (!text) return text.error();
    const auto exercises = ExerciseParser::parse(QString::fromStdString(*text), path);
    if (!exercises) return exercises.error();
    return File{path, *exercises};
}

Failure Exercises::compareLanguages() const {
    const auto [english, spanish] =
        std::ranges::mismatch(m_english.exercises, m_spanish.exercises, areTheSameExercise);
    const bool inSpanish = spanish != m_spanish.exercises.end();
    if (!inSpanish && english == m_english.exercises.end()) return {};
    const Exercise& odd = inSpanish ? *spanish : *english;
    return Error{tr("%1:%2: “%3” does not match %4. Both languages need the same exercises in the "
                    "same order, with the same links for steps, requirements, prediction and "
                    "solution, and as many hints.")
                     .arg((inSpanish ? m_spanish : m_english).path, QString::number(odd.line),
                          odd.id, QFileInfo((inSpanish ? m_english : m_spanish).path).fileName())};
}

QStringList Exercises::ids() const {
    QStringList ids;
    for (const Exercise& exercise : m_english.exercises) ids << exercise.id;
    return ids;
}

const Exercise* Exercises::find(const QString& id, Language language) const {
    const auto found = std::ranges::find(in(language), id, &Exercise::id);
    return found == in(language).end() ? nullptr : &*found;
}

QString Exercises::solutionPath(const QString& id) const {
    return m_game.file("solutions/" + id + ".edits");
}

bool Exercises::hasSolution(const QString& id) const {
    const Exercise* exercise = find(id, Language::English);
    return exercise && (!exercise->solutionValues.isEmpty() || QFileInfo::exists(solutionPath(id)));
}

Result<Edits> Exercises::solution(const QString& id) const {
    if (const Failure failure = FolderText::check(m_game, solutionPath(id))) return *failure;
    const Exercise* exercise = find(id, Language::English);
    if (!exercise || exercise->solutionValues.isEmpty() || QFileInfo::exists(solutionPath(id)))
        return Edits::read(solutionPath(id));
    return Edits::ofValues(exercise->solutionValues, m_english.path, exercise->line);
}

} // namespace palanca

#include "course/classroom/Grader.h"

#include "system/ScratchFolder.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace palanca {
namespace {

constexpr int longestGradeText = 1000;

QString tamedText(const QString& text) { return asPlainLine(text, longestGradeText); }

/// From one element of `palanca check --json`.
ExerciseMark markOfVerdict(const QJsonObject& verdict) {
    ExerciseMark mark{verdict["passed"].toBool() ? ExerciseMark::Outcome::Passed
                                                 : ExerciseMark::Outcome::NotPassed,
                      tamedText(verdict["message"].toString())};
    for (const auto& entry : verdict["requirements"].toArray())
        if (const QJsonObject requirement = entry.toObject();
            mark.trouble.isEmpty() && requirement["broke"].toBool())
            mark.trouble = tamedText(requirement["message"].toString());
    return mark;
}

/// Help that was opened in any copy of the game counts.
ExerciseRecord recordAcross(const std::vector<const HandedGame*>& versions, const QString& id) {
    ExerciseRecord all;
    for (const HandedGame* version : versions) {
        const ExerciseRecord one = version->record(id);
        if (all.prediction.isEmpty()) all.prediction = tamedText(one.prediction);
        all.hintsOpened = std::max(all.hintsOpened, one.hintsOpened);
        all.solutionOpened |= one.solutionOpened;
    }
    return all;
}

std::optional<QByteArray> passedAcross(const std::vector<const HandedGame*>& versions,
                                       const QString& id) {
    for (const HandedGame* version : versions)
        if (std::optional<QByteArray> source = version->passedVersion(id)) return source;
    return std::nullopt;
}

/// A course ends with the learner's own game, which would otherwise leave no trace in the table.
QStringList unjudgedOwnGames(const HandIn& handIn, const std::vector<Judge>& judges,
                             Language language) {
    QStringList titles;
    for (const HandedGame& game : handIn.games) {
        const auto judgesIt = [&game](const Judge& judge) { return judge.game().id == game.id; };
        if (!game.isStock && std::ranges::none_of(judges, judgesIt))
            titles << tamedText(game.title.in(language));
    }
    return titles;
}

} // namespace

Grade Grader::grade(const QString& folder, const QString& file) {
    Grade grade{file};
    const Result<HandIn> handIn = HandIn::read(folder + '/' + file);
    if (!handIn) {
        grade.notes << handIn.error().message;
        for (const Judge& judge : m_judges)
            grade.marks.emplace_back(
                judge.exercises.ids().size(),
                ExerciseMark{ExerciseMark::Outcome::NotChecked, handIn.error().message});
        return grade;
    }
    grade.learner = handIn->learner;
    grade.saved = handIn->saved;
    for (const Judge& judge : m_judges) {
        grade.marks.push_back(marksFor(judge, handIn->versionsOf(judge.game().id)));
        const auto troubled = std::ranges::find_if(
            grade.marks.back(), [](const ExerciseMark& mark) { return !mark.trouble.isEmpty(); });
        if (troubled != grade.marks.back().end())
            grade.notes << judge.game().title.in(m_language) + ": " + troubled->trouble;
    }
    if (const QStringList titles = unjudgedOwnGames(*handIn, m_judges, m_language);
        !titles.isEmpty())
        grade.notes << tr("Games with no marks: %1.").arg(titles.join(", "));
    return grade;
}

/// One exercise may undo another, so each is tried first with the code that passed it for the
/// learner, and only then with their latest code.
std::vector<ExerciseMark> Grader::marksFor(const Judge& judge,
                                           const std::vector<const HandedGame*>& versions) {
    const QStringList ids = judge.exercises.ids();
    if (versions.empty()) return std::vector<ExerciseMark>(std::size_t(ids.size()));

    std::map<QByteArray, QStringList> claims;
    for (const QString& id : ids)
        if (const std::optional<QByteArray> source = passedAcross(versions, id))
            claims[*source] << id;
    Marks byId;
    for (const auto& [source, claimed] : claims) byId.merge(check(judge, source, claimed));

    using enum ExerciseMark::Outcome;
    QStringList open = ids;
    open.removeIf([&byId](const QString& id) { return byId[id].outcome == Passed; });
    // A pass that could not be tried is not a fail, whatever the latest code does.
    for (const auto& [id, latest] : check(judge, versions.front()->source(), open))
        if (byId[id].outcome != NotChecked || latest.outcome == Passed) byId[id] = latest;

    std::vector<ExerciseMark> marks;
    for (const QString& id : ids) {
        marks.push_back(byId.at(id));
        marks.back().record = recordAcross(versions, id);
    }
    return marks;
}

/// A mark for each of the ids.
Grader::Marks Grader::check(const Judge& judge, const QByteArray& source, const QStringList& ids) {
    const QByteArray digest = QCryptographicHash::hash(source, QCryptographicHash::Sha256);
    Marks marks;
    QStringList unknown;
    std::unique_lock lock(m_mutex);
    for (const QString& id : ids) {
        if (const auto known = m_answers.find({&judge, digest, id}); known != m_answers.end())
            marks[id] = known->second;
        else
            unknown << id;
    }
    if (unknown.isEmpty()) return marks;

    lock.unlock();
    const Result<Marks> fresh = checkAfresh(judge, source, unknown);
    lock.lock();
    const QString failure = fresh ? QString() : tamedText(fresh.error().message);
    for (const QString& id : unknown) {
        if (fresh)
            marks[id] = m_answers[{&judge, digest, id}] = fresh->at(id);
        else
            marks[id] = {ExerciseMark::Outcome::NotChecked, failure, failure};
    }
    return marks;
}

/// Of the hand-in, only the one source goes in: never its bot, its checks or its exercises.
Result<Grader::Marks> Grader::checkAfresh(const Judge& judge, const QByteArray& source,
                                          const QStringList& ids) const {
    FileSet files{{"learner/game.cpp", source}};
    for (const auto& [name, bytes] : judge.files) files["teacher/" + name] = bytes;
    Result<ScratchFolder> folder = ScratchFolder::holding(files);
    if (!folder) return folder.error();

    QStringList arguments{"check",  "./learner", "--against=./teacher",
                          "--json", "--jobs=1",  "--lang=" + languageCode(m_language)};
    for (const QString& id : ids) arguments << "--exercise=" + id;
    const Result<Sandbox::Outcome> outcome = m_sandbox.call(arguments, folder->path());
    if (!outcome) return outcome.error();

    Marks marks;
    for (const auto& entry : QJsonDocument::fromJson(outcome->out).array())
        marks[entry.toObject().value("exercise").toString()] = markOfVerdict(entry.toObject());
    if (std::ranges::all_of(ids, [&marks](const QString& id) { return marks.contains(id); }))
        return marks;
    return Error{outcome->err.isEmpty() ? tr("The check ended before it had a result.")
                                        : outcome->err};
}

} // namespace palanca

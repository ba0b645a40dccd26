#include "studio/FolderReview.h"

#include "content/game/FolderPlan.h"
#include "content/game/FolderText.h"
#include "content/lesson/CodePlace.h"
#include "content/lesson/Diagram.h"
#include "content/lesson/Experiment.h"
#include "content/lesson/Lesson.h"
#include "content/lesson/MarkdownLines.h"
#include "content/starter/Cookbook.h"
#include "course/exercise/RequirementLink.h"
#include "engine/playtest/Plan.h"
#include "engine/run/Assignment.h"
#include "studio/TextsReview.h"
#include "syntax/source/Sections.h"
#include "system/Json.h"
#include "system/Nearest.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca {
namespace {

constexpr std::size_t mostMistakesNamed = 20;

} // namespace

FolderReview::FolderReview(const GameFolder& game, const std::vector<std::string>& sources)
    : m_game(game), m_sources(sources) {
    for (const std::string& source : sources) {
        std::ranges::copy(findConstants(source), std::back_inserter(m_constants));
        for (const CodeSection& section : findSections(source))
            m_sections << QString::fromStdString(section.name);
    }
    const Cookbook cookbook = Cookbook::read();
    for (const Recipe& recipe : cookbook.recipes()) m_recipes << recipe.id;
}

std::vector<Error> FolderReview::mistakesIn(const GameFolder& game,
                                            const std::vector<std::string>& sources) {
    FolderReview review(game, sources);
    review.reviewManifest();
    const TextsReview texts(game);
    std::ranges::copy(texts.misnamedFiles(), std::back_inserter(review.m_mistakes));
    if (texts.isUntouchedCopy()) return review.m_mistakes;

    Failure apart;
    for (const Language language : {Language::English, Language::Spanish}) {
        if (const Failure leftOver = texts.leftOver(language))
            apart = leftOver;
        else
            review.reviewText("lesson." + languageCode(language) + ".md");
    }
    if (!apart) apart = texts.mismatch();
    if (apart) review.m_mistakes.push_back(*apart);
    return review.m_mistakes;
}

std::vector<Error> FolderReview::mistakesInExercises(const GameFolder& game,
                                                     const std::vector<std::string>& sources) {
    FolderReview review(game, sources);
    review.m_parsedKinds = RequirementLink::schemes() +
                           QStringList{"version", "cumulative", "tune", "edit",  "order",   "mend",
                                       "teacher", "points",     "step", "hints", "solution"};
    for (const char* name : {"exercises.en.md", "exercises.es.md"}) review.reviewText(name);
    return review.m_mistakes;
}

void FolderReview::reviewManifest() {
    const QString path = m_game.file("game.json");
    const Result<QJsonObject> manifest = Json::read(path, GameFolder::newestVersion);
    if (!manifest) return; // it is optional, and a broken one keeps the folder from opening
    const auto note = [&](const QStringList& keys, const QString& mistake) {
        if (!mistake.isEmpty() && m_mistakes.size() < mostMistakesNamed)
            m_mistakes.push_back({Json::placeOf(path, keys) + ": " + mistake});
    };
    const QStringList languages{"en", "es"};
    const std::map<QString, QStringList> fields{{"version", {}},
                                                {"api", {}},
                                                {"id", {}},
                                                {"from", {}},
                                                {"order", {}},
                                                {"touch", {}},
                                                {"card", {"recording", "tick"}},
                                                {"playtest", {"measure", "limit", "bot"}},
                                                {"title", languages},
                                                {"genre", languages},
                                                {"teaches", languages}};
    QStringList names;
    for (const auto& field : fields) names << field.first;

    const QString unknown = tr("“%1” means nothing here.");
    for (const QString& name : manifest->keys().mid(0, mostMistakesNamed)) {
        note({name}, unlessAmong(name, names, unknown));
        if (!names.contains(name)) continue;
        for (const QString& inner :
             manifest->value(name).toObject().keys().mid(0, mostMistakesNamed))
            note({name, inner}, unlessAmong(inner, fields.at(name), unknown));
    }
    if (const Result<Plan> plan = FolderPlan::of(m_game); !plan) m_mistakes.push_back(plan.error());
    if (!m_game.cardRecording.isEmpty() && !QFile::exists(m_game.file(m_game.cardRecording)))
        note({"card", "recording"}, tr("The folder has no file “%1”.").arg(m_game.cardRecording));
}

void FolderReview::reviewText(const QString& name) {
    const Result<std::string> text = FolderText::read(m_game, name);
    if (!text) return;
    const auto note = [&](int line, const QString& mistake) {
        if (!mistake.isEmpty() && m_mistakes.size() < mostMistakesNamed)
            m_mistakes.push_back(
                {tr("%1, line %2: %3").arg(m_game.file(name), QString::number(line), mistake)});
    };
    const MarkdownLines markdown(QString::fromStdString(*text));
    for (int number = 1; const auto& [line, isCode] : markdown.lines) {
        if (!isCode && m_mistakes.size() < mostMistakesNamed) note(number, mistakeInLine(line));
        number++;
    }
    if (markdown.unclosedFence > 0)
        note(markdown.unclosedFence,
             tr("This block of code never ends. Close it with a line of ```."));
}

QString FolderReview::mistakeInLine(const QString& line) const {
    static const QRegularExpression gluedHeading(R"(^#{1,3}[\p{L}\[¿¡])");
    static const QRegularExpression inlineCode("`[^`]*+`(?!\\])");
    static const QRegularExpression brokenLink(
        R"(\] +\((?:code|try|line|page|experiment|sliders?|recipe):|\]\((?:code|try|line|page|experiment|sliders?|recipe):[^)]*+$)");
    static const QRegularExpression link(R"((!?)\[([^\[\]]*+)\]\((<[^<>]*+>[^()]*+|[^()]*+)\))");
    if (line.contains(gluedHeading)) return tr("A heading needs a space after its #.");
    const QString prose = QString(line).remove(inlineCode);
    if (prose.contains(brokenLink))
        return tr("This link is broken. A link reads like this: [the jump](code:jump)");
    for (const QRegularExpressionMatch& match : link.globalMatch(prose)) {
        QString mistake = match.capturedLength(1) > 0
                              ? mistakeInDiagram(match.captured(3))
                              : mistakeInLink(match.captured(2), match.captured(3));
        if (!mistake.isEmpty()) return mistake;
    }
    return {};
}

QString FolderReview::mistakeInLink(const QString& text, const QString& target) const {
    const QString kind = target.section(':', 0, 0);
    const QString rest = target.section(':', 1);
    if (QStringList{"http", "https", "mailto"}.contains(kind) || m_parsedKinds.contains(kind))
        return {};
    if (target.trimmed().contains(' '))
        return tr("Take the spaces out of “%1”, or it will not be a link.").arg(excerptOf(target));
    if (kind == "code")
        return unlessAmong(rest, m_sections, tr("game.cpp has no line “// @lesson %1”."));
    if (kind == "line" || kind == "experiment") return mistakeInScene(target);
    if (kind == "page" && rest != "next" && rest.toInt() < 1)
        return tr("A page has a number from 1 up, not “%1”.").arg(excerptOf(rest));
    if (kind == "slider") return mistakeInSlider(text, rest);
    if (kind == "recipe" && !rest.isEmpty())
        return unlessAmong(rest, m_recipes, tr("There is no recipe “%1”."));
    if (kind == "try")
        for (const QString& value : rest.split(','))
            if (const Result<Assignment> parsed = Assignment::parse(value, m_constants); !parsed)
                return parsed.error().message;
    return unlessAmong(kind, Lesson::linkKinds(), tr("A link cannot start with “%1”."));
}

/// An entry of the list of sliders has the name as its text; a link in the prose, as its target.
QString FolderReview::mistakeInSlider(const QString& text, const QString& rest) const {
    QStringList names;
    for (const Constant& constant : m_constants) names << QString::fromStdString(constant.name);
    const QString unknown = tr("game.cpp has no constant “%1”.");
    if (rest == "top" || rest == "more" || rest.isEmpty())
        return unlessAmong(QString(text).remove('`'), names, unknown);
    if (names.contains(text) && !names.contains(rest))
        return tr("Write slider:top or slider:more, not “slider:%1”.").arg(excerptOf(rest));
    return unlessAmong(rest, names, unknown);
}

QString FolderReview::mistakeInScene(const QString& target) const {
    QString mistake;
    for (const std::string& source : m_sources) {
        const SourceDocument document(source, source);
        if (!Experiment::isLink(target)) {
            if (findCodePlace(document, target).firstLine > 0) return {};
            mistake = tr("No line of game.cpp has any of the words “%1”.")
                          .arg(excerptOf(target.section(':', 1)));
        } else if (const auto experiment = Experiment::read(target, m_game.path, document)) {
            return {};
        } else {
            mistake = experiment.error().message;
        }
    }
    return mistake;
}

QString FolderReview::mistakeInDiagram(const QString& name) const {
    const std::optional<QString> file = Diagram::fileNamedBy(name);
    if (!file)
        return tr("Put “%1” between < and >, or its spaces will keep it from being shown.")
            .arg(excerptOf(name));
    const Result<Diagram> diagram = Diagram::read(m_game.path, *file);
    return diagram ? QString() : diagram.error().message;
}

QString FolderReview::unlessAmong(const QString& name, const QStringList& names,
                                  const QString& complaint) {
    if (names.contains(name)) return {};
    const QString nearest = nearestName(name, names);
    return complaint.arg(excerptOf(name)) +
           (nearest.isEmpty() ? QString() : ' ' + tr("The nearest name is “%1”.").arg(nearest));
}

} // namespace palanca

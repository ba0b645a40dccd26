#include "studio/FolderReview.h"

#include "content/game/FolderPlan.h"
#include "content/game/FolderText.h"
#include "content/lesson/CodePlace.h"
#include "content/lesson/Diagram.h"
#include "content/lesson/Experiment.h"
#include "content/lesson/Lesson.h"
#include "content/lesson/MarkdownLines.h"
#include "content/starter/Cookbook.h"
#include "content/starter/NewGame.h"
#include "engine/playtest/Plan.h"
#include "engine/render/AssetFile.h"
#include "engine/run/Assignment.h"
#include "syntax/source/Sections.h"
#include "system/Files.h"
#include "system/Json.h"
#include "system/Nearest.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca {
namespace {

constexpr std::size_t mostMistakesNamed = 20;

/// A copy of a game keeps its lesson while its code goes its own way. That is nobody's mistake.
bool isShippedLesson(const QString& name, const std::string& text) {
    std::vector<GameFolder> shipped = GameFolder::stock();
    std::ranges::copy(NewGame::templates(), std::back_inserter(shipped));
    return std::ranges::any_of(shipped, [&](const GameFolder& game) {
        const Result<std::string> theirs = Files::readText(game.file(name));
        return theirs && *theirs == text;
    });
}

} // namespace

std::vector<Error> FolderReview::mistakesIn(const GameFolder& game,
                                            const std::vector<std::string>& sources) {
    FolderReview review(game);
    review.m_sources = sources;
    for (const std::string& source : sources) {
        std::ranges::copy(findConstants(source), std::back_inserter(review.m_constants));
        for (const CodeSection& section : findSections(source))
            review.m_sections << QString::fromStdString(section.name);
    }
    const Cookbook cookbook = Cookbook::read();
    for (const Recipe& recipe : cookbook.recipes()) review.m_recipes << recipe.id;

    review.reviewManifest();
    const QStringList lessons{"lesson.en.md", "lesson.es.md"};
    const QStringList found = QDir(game.path).entryList({"lesson*"}, QDir::Files);
    for (const QString& name : lessons) review.reviewLesson(name);
    if (!found.isEmpty() && !found.contains(lessons[0]) && !found.contains(lessons[1]))
        review.m_mistakes.push_back(
            {tr("“%1” is not read. A lesson is named lesson.en.md or lesson.es.md.")
                 .arg(game.file(found.front()))});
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
                                                {"playtest", {"measure", "limit"}},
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

void FolderReview::reviewLesson(const QString& name) {
    const Result<std::string> text = FolderText::read(m_game, name);
    if (!text || isShippedLesson(name, *text)) return;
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
    static const QRegularExpression link(R"((!?)\[([^\[\]]*+)\]\(([^()]*+)\))");
    if (line.contains(gluedHeading)) return tr("A heading needs a space after its #.");
    const QString prose = QString(line).remove(inlineCode);
    if (prose.contains(brokenLink))
        return tr("This link is broken. A link reads like this: [the jump](code:jump)");
    for (const QRegularExpressionMatch& match : link.globalMatch(prose)) {
        QString mistake = match.capturedLength(1) > 0
                              ? mistakeInDiagram(match.captured(3).section(" \"", 0, 0))
                              : mistakeInLink(match.captured(2), match.captured(3));
        if (!mistake.isEmpty()) return mistake;
    }
    return {};
}

QString FolderReview::mistakeInLink(const QString& text, const QString& target) const {
    const QString kind = target.section(':', 0, 0);
    const QString rest = target.section(':', 1);
    if (QStringList{"http", "https", "mailto"}.contains(kind)) return {};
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
    const auto file = readAsset(m_game.path, name, Files::textLimit);
    const auto* bytes = std::get_if<QByteArray>(&file);
    if (bytes && isSelfContainedSvg(*bytes)) return {};
    if (!bytes && std::get<AssetProblem>(file) <= AssetProblem::OutsideFolder)
        return tr("The folder has no file “%1”.").arg(excerptOf(name));
    return tr("“%1” cannot be shown. A diagram is an SVG file of up to 1 MiB, with no pictures "
              "inside.")
        .arg(excerptOf(name));
}

QString FolderReview::unlessAmong(const QString& name, const QStringList& names,
                                  const QString& complaint) {
    if (names.contains(name)) return {};
    const QString nearest = nearestName(name, names);
    return complaint.arg(excerptOf(name)) +
           (nearest.isEmpty() ? QString() : ' ' + tr("The nearest name is “%1”.").arg(nearest));
}

} // namespace palanca

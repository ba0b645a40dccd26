#include "content/starter/Cookbook.h"

#include "content/lesson/Lesson.h"
#include "content/starter/Outline.h"
#include "system/Files.h"
#include "system/Installation.h"

namespace palanca {
namespace {

QString cookbookFile(const QString& name) {
    const Result<std::string> text =
        Files::readText(installation::shared("starter/recipes/" + name));
    return text ? QString::fromStdString(*text) : QString();
}

std::string codeAt(const Recipe& recipe, Recipe::Place place) {
    const auto code = recipe.code.find(place);
    return code == recipe.code.end() ? std::string() : code->second.toStdString();
}

/// Only a statement that stands alone: without it, an `if` above would govern the next one.
std::string withoutStatements(const std::string& source, const QStringList& statements) {
    QStringList kept;
    QString previous;
    for (const QString& line : QString::fromStdString(source).split('\n')) {
        const QString code = line.section("//", 0, 0).simplified();
        const bool governed = previous.endsWith(')') || previous.endsWith("else");
        if (governed || !statements.contains(code)) kept << line;
        if (!code.isEmpty()) previous = code;
    }
    return kept.join('\n').toStdString();
}

} // namespace

Cookbook Cookbook::read() {
    Cookbook book;
    const Lesson spanish = Lesson::parse(cookbookFile("recipes.es.md"));
    for (const Lesson::Page& page : Lesson::parse(cookbookFile("recipes.en.md")).pages) {
        Recipe recipe = Recipe::parse(page.section, cookbookFile(page.section + ".recipe"));
        const int index = spanish.pageOf(page.section);
        const Lesson::Page translated = index < 0 ? Lesson::Page() : spanish.pages[index];
        recipe.title = {page.title, translated.title};
        recipe.explanation = {page.markdown, translated.markdown};
        book.m_recipes.push_back(std::move(recipe));
    }
    return book;
}

const Recipe* Cookbook::find(const QString& id) const {
    const auto found = std::ranges::find(m_recipes, id, &Recipe::id);
    return found == m_recipes.end() ? nullptr : &*found;
}

std::map<QString, int> Cookbook::linesIn(const std::string& source) const {
    const Outline outline(source);
    std::map<QString, int> lines;
    for (const Recipe& recipe : m_recipes) {
        if (!recipe.removes.isEmpty() && outline.without(recipe.removes) == source)
            lines[recipe.id] = 0;
        const Outline functions(codeAt(recipe, Recipe::Place::Functions));
        if (const int line = outline.lineOfFunction(functions.firstFunction()))
            lines[recipe.id] = line;
    }
    return lines;
}

std::vector<const Recipe*> Cookbook::missingFor(const Recipe& recipe,
                                                const std::string& source) const {
    std::vector<const Recipe*> missing;
    for (const QString& id : recipe.needs) {
        const Recipe* needed = find(id);
        if (!needed || linesIn(source).contains(id)) continue;
        std::vector<const Recipe*> chain = missingFor(*needed, source);
        chain.push_back(needed);
        for (const Recipe* link : chain)
            if (std::ranges::find(missing, link) == missing.end()) missing.push_back(link);
    }
    return missing;
}

Result<std::string> Cookbook::addTo(const Recipe& recipe, std::string source) const {
    if (!Outline(source).isBalanced())
        return Error{tr("A bracket in your code has no partner. Mend that first.")};
    std::vector<const Recipe*> all = missingFor(recipe, source);
    all.push_back(&recipe);
    for (const Recipe* next : all) {
        if (const Failure failure = checkNames(*next, source)) return *failure;
        const Result<std::string> added = addAlone(*next, source);
        if (!added) return added.error();
        source = *added;
    }
    return source;
}

Failure Cookbook::checkNames(const Recipe& recipe, const std::string& source) {
    const std::set<std::string> names = Outline(source).names();
    for (const QString& name : recipe.uses)
        if (!names.contains(name.toStdString()))
            return Error{tr("This recipe uses “%1”, and your game has nothing of that name. You "
                            "can copy its lines by hand, with your own names.")
                             .arg(name)};
    const Outline added(codeAt(recipe, Recipe::Place::Top) +
                        codeAt(recipe, Recipe::Place::Functions) + "struct Game {" +
                        codeAt(recipe, Recipe::Place::Game) + "};");
    for (const std::string& name : added.names())
        if (name != "Game" && names.contains(name))
            return Error{tr("This recipe needs the name “%1”, and your game already uses it. "
                            "Rename yours, or copy the lines by hand.")
                             .arg(QString::fromStdString(name))};
    return std::nullopt;
}

Result<std::string> Cookbook::addAlone(const Recipe& recipe, std::string source) {
    for (const auto& [place, code] : recipe.code) {
        const std::optional<std::string> added = Outline(source).with(place, code.toStdString());
        if (added)
            source = *added;
        else if (place != Recipe::Place::Inspect) // which a game need not have
            return Error{tr("Palanca cannot find “%1” in your code, so it cannot place the lines.")
                             .arg(QString::fromStdString(std::string(Outline::headOf(place))))};
    }
    return Outline(withoutStatements(source, recipe.replaces)).without(recipe.removes);
}

} // namespace palanca

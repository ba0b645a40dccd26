#include "content/starter/Cookbook.h"

#include "content/lesson/Lesson.h"
#include "content/starter/NewGame.h"
#include "content/starter/Outline.h"
#include "content/starter/Rewriting.h"
#include "system/Files.h"
#include "system/Installation.h"

namespace palanca {
namespace {

QString cookbookFile(const QString& name) {
    const Result<std::string> text = Files::readText(installation::shared("starter/" + name));
    return text ? QString::fromStdString(*text) : QString();
}

Recipe readRecipe(const QString& folder, const QString& id) {
    return Recipe::parse(id, cookbookFile(folder + id + ".recipe"));
}

bool hasRecipe(const std::vector<const Recipe*>& recipes, const QString& id) {
    return std::ranges::count(recipes, id, &Recipe::id) > 0;
}

/// That of its first sign; or, if that has been renamed, of any while most are left.
int lineOfSigns(const Recipe& recipe, const Outline& game) {
    std::vector<int> lines;
    for (const QString& name : recipe.signs)
        if (const int line = game.lineOf(name)) lines.push_back(line);
    if (lines.empty()) return 0;
    const bool isThere =
        game.lineOf(recipe.signs.front()) > 0 || 2 * std::ssize(lines) > recipe.signs.size();
    return isThere ? lines.front() : 0;
}

} // namespace

Cookbook Cookbook::read() {
    Cookbook book;
    book.m_known = Outline(cookbookFile("template/game.cpp").toStdString()).things();
    const Lesson spanish = Lesson::parse(cookbookFile("recipes/recipes.es.md"));
    for (const Lesson::Page& page : Lesson::parse(cookbookFile("recipes/recipes.en.md")).pages) {
        Recipe recipe = readRecipe("recipes/", page.section);
        const int index = spanish.pageOf(page.section);
        const Lesson::Page translated = index < 0 ? Lesson::Page() : spanish.pages[index];
        recipe.title = {page.title, translated.title};
        recipe.explanation = {page.markdown, translated.markdown};
        book.learnNames(recipe);
        book.m_recipes.push_back(std::move(recipe));
    }
    for (Recipe& recipe : book.m_recipes) book.findRenewed(recipe);
    for (const GameFolder& model : NewGame::templates()) {
        book.m_templates.push_back(readRecipe("recipes/templates/", model.id));
        book.m_templates.back().title = model.title;
    }
    return book;
}

void Cookbook::learnNames(Recipe& recipe) {
    const Outline declared(recipe.declarations());
    m_known.insert(declared.things().begin(), declared.things().end());
    recipe.signs = {declared.firstFunction()};
    for (const auto& thing : declared.things())
        if (thing.first != "Game" && !recipe.signs.contains(thing.first))
            recipe.signs << thing.first;
}

/// Only as the other recipe wrote it: once the learner has changed it, it is theirs and stays.
void Cookbook::findRenewed(Recipe& recipe) const {
    for (Recipe& joint : recipe.joints) findRenewed(joint);
    std::vector<Recipe::Swap> swaps;
    for (const Recipe::Swap& swap : recipe.swaps) {
        const Recipe* other = find(swap.renews);
        if (!other) {
            swaps.push_back(swap);
            continue;
        }
        const QString name = Outline(swap.to.toStdString()).things().begin()->first;
        for (const QString& text : Outline(other->allCode().toStdString()).variablesNamed(name))
            swaps.push_back({text, swap.to, swap.renews});
    }
    recipe.swaps = swaps;
}

const Recipe* Cookbook::find(const QString& id) const {
    const auto found = std::ranges::find(m_recipes, id, &Recipe::id);
    return found == m_recipes.end() ? nullptr : &*found;
}

std::map<const Recipe*, int> Cookbook::recognise(const std::string& source) const {
    const Outline game(source);
    std::map<const Recipe*, int> lines;
    for (const std::vector<Recipe>* list : {&m_recipes, &m_templates})
        for (const Recipe& recipe : *list) {
            const bool onlyRemoves = recipe.code.empty() && !recipe.removes.isEmpty();
            if (onlyRemoves && rewriting::without(source, recipe.removes) == source)
                lines[&recipe] = 0;
            const int line = lineOfSigns(recipe, game);
            if (line == 0) continue;
            lines[&recipe] = line;
            for (const auto& [id, name] : recipe.covers)
                lines[find(id)] = game.lineOf(name) > 0 ? game.lineOf(name) : line;
        }
    return lines;
}

std::map<QString, int> Cookbook::linesIn(const std::string& source) const {
    std::map<QString, int> lines;
    for (const auto& [recipe, line] : recognise(source))
        if (find(recipe->id)) lines[recipe->id] = line;
    return lines;
}

Cookbook::Recipes Cookbook::recipesIn(const std::string& source) const {
    Recipes had;
    for (const auto& found : recognise(source)) had.push_back(found.first);
    return had;
}

std::set<QString> Cookbook::clashingWith(const std::string& source) const {
    const Recipes had = recipesIn(source);
    std::set<QString> ids;
    for (const Recipe& recipe : m_recipes)
        if (clashIn(planFor(recipe, had), Language::English)) ids.insert(recipe.id);
    return ids;
}

Fitting Cookbook::fit(const Recipe& recipe, const std::string& source, const NewNames& standIns,
                      Language language) const {
    Fitting fitting(source, m_known, standIns);
    if (!Outline(source).isBalanced())
        fitting.refuse({tr("A bracket in your code has no partner. Mend that first.")});
    const Plan plan = planFor(recipe, recipesIn(source));
    if (const Failure clash = clashIn(plan, language)) fitting.refuse(*clash);
    for (const Recipe* added : plan.added) fitting.add(*added);
    for (const Recipe* joint : plan.joints) fitting.join(*joint);
    return fitting;
}

Cookbook::Plan Cookbook::planFor(const Recipe& recipe, const Recipes& had) const {
    Plan plan;
    plan.had = had;
    addWithNeeds(&recipe, plan);
    const auto isThere = [&plan](const QString& id) {
        return hasRecipe(plan.had, id) || hasRecipe(plan.added, id);
    };
    const auto isDue = [&](const Recipe& joint) {
        return isThere(joint.id) && std::ranges::any_of(joint.with, [&](const QString& other) {
                   return isThere(other) &&
                          (hasRecipe(plan.added, other) || hasRecipe(plan.added, joint.id));
               });
    };
    // A joint may need a recipe, which has joints of its own.
    for (std::size_t settled = 0; std::exchange(settled, plan.added.size()) != plan.added.size();) {
        plan.joints.clear();
        for (const Recipe& owner : m_recipes)
            for (const Recipe& joint : owner.joints)
                if (isDue(joint)) plan.joints.push_back(&joint);
        for (const Recipe* joint : plan.joints)
            for (const QString& id : joint->needs) addWithNeeds(find(id), plan);
    }
    return plan;
}

void Cookbook::addWithNeeds(const Recipe* recipe, Plan& plan) const {
    if (!recipe || hasRecipe(plan.had, recipe->id) || hasRecipe(plan.added, recipe->id)) return;
    for (const QString& id : recipe->needs) addWithNeeds(find(id), plan);
    plan.added.push_back(recipe);
}

Failure Cookbook::clashIn(const Plan& plan, Language language) const {
    const auto isTakenOut = [&plan](const Recipe* recipe) {
        return std::ranges::any_of(plan.added, [recipe](const Recipe* added) {
            return added->removes.contains(recipe->signs.value(0)) &&
                   !added->covers.contains(recipe->id);
        });
    };
    for (const Recipe* added : plan.added)
        for (const Recipe* had : plan.had) {
            const bool clash = added->clashes.contains(had->id) || had->clashes.contains(added->id);
            if (!clash || isTakenOut(added) || isTakenOut(had)) continue;
            const QString words =
                find(had->id)
                    ? tr("“%1” cannot go with “%2”, which your game has: the two would get in "
                         "each other's way.")
                    : tr("“%1” cannot go with the template “%2”, which does that its own way.");
            return Error{words.arg(added->title.in(language), had->title.in(language))};
        }
    return std::nullopt;
}

} // namespace palanca

#include "content/starter/Fitting.h"

#include "content/starter/Outline.h"
#include "content/starter/Rewriting.h"

namespace palanca {
namespace {

/// One of the template's names, on which many recipes build.
struct BasicName {
    QStringList leads;     ///< code that comes right before it, whatever it is called; best first
    QString declaration{}; ///< if a game can be given one
    Recipe::Place place = Recipe::Place::Top;
    QString constant{}; ///< what it starts as, which will do for a recipe that only reads it
};

const BasicName* basicName(const QString& name) {
    static const std::map<QString, BasicName> names{
        {"game.hero", {{R"(.box("hero",)", R"(.box("player",)", R"(.box("",)"}}},
        {"game.score", {{".score("}, "int score = 0;\n", Recipe::Place::Game}},
        {"game.map", {.leads = {}, .constant = "LEVEL"}},
        {"SPEED",
         {{".arrows().x *", ".arrows().unit() *", ".arrows() *"},
          "const float SPEED = 260; // [50..600] px/s\n"}},
        {"SCREEN", {{}, "const Vec SCREEN = {640, 360};\n"}}};
    const auto found = names.find(name);
    return found == names.end() ? nullptr : &found->second;
}

} // namespace

Fitting::Fitting(std::string source, const DeclaredNames& known, NewNames chosen)
    : m_source(std::move(source)), m_known(known), m_chosen(std::move(chosen)) {}

void Fitting::add(const Recipe& recipe) {
    const Outline game(m_source);
    checkClashingNames(recipe, game);
    for (const QString& name : missingNames(recipe, game))
        if (!m_failure || basicName(name)) findStandIn(name, recipe);
    apply(inOwnNames(recipe));
}

void Fitting::join(const Recipe& joint) {
    const Outline game(m_source);
    const auto isThere = [&game](const QString& name) { return game.lineOf(name) > 0; };
    const auto hasStandIn = [&](const QString& name) {
        return basicName(name) && !candidatesFor(name, joint, game).isEmpty();
    };
    if (std::ranges::all_of(joint.uses, isThere) &&
        std::ranges::all_of(missingNames(joint, game), hasStandIn))
        add(joint);
}

void Fitting::refuse(const Error& error) {
    if (!m_failure) m_failure = error;
}

Result<std::string> Fitting::result() const {
    return m_failure ? Result<std::string>(*m_failure) : m_source;
}

QStringList Fitting::missingNames(const Recipe& recipe, const Outline& game) const {
    Recipe alone = recipe;
    alone.joints.clear();
    const QString code = alone.allCode();
    QStringList missing;
    for (const auto& known : m_known) {
        const QString& name = known.first;
        if (!code.contains(name) || recipe.signs.contains(name)) continue;
        const bool isLacking =
            game.lineOf(name) == 0 && std::ranges::count(m_standIns, name, &StandIn::name) == 0;
        if (isLacking && rewriting::renamed(code, {{name, ""}}) != code) missing << name;
    }
    return missing;
}

QStringList Fitting::thingsLike(const QString& name, const Outline& game) const {
    if (game.lineOf(name) > 0) return {name};
    if (name == "SCREEN" || m_known.at(name).isType) return {};
    QStringList alike;
    for (const auto& [other, thing] : game.things()) {
        const bool hasOwnJob = m_known.contains(other) && m_known.at(other).shape == thing.shape;
        if (!hasOwnJob && thing.shape == m_known.at(name).shape) alike << other;
    }
    return alike;
}

QStringList Fitting::candidatesFor(const QString& name, const Recipe& recipe,
                                   const Outline& game) const {
    QStringList candidates = thingsLike(name, game);
    const BasicName* basic = basicName(name);
    if (!basic) return candidates;
    if (!basic->declaration.isEmpty()) candidates << name;
    const bool constantWillDo =
        !basic->constant.isEmpty() && !recipe.allCode().contains(name + " = ");
    return candidates.isEmpty() && constantWillDo ? thingsLike(basic->constant, game) : candidates;
}

void Fitting::findStandIn(const QString& name, const Recipe& recipe) {
    const Outline game(m_source);
    const BasicName* basic = basicName(name);
    StandIn standIn{name, candidatesFor(name, recipe, game), {}};
    const bool canBeAdded = standIn.candidates.contains(name);
    for (const QString& lead : basic ? basic->leads : QStringList()) {
        const QString next = game.thingAfter(lead);
        if (standIn.chosen.isEmpty() && standIn.candidates.contains(next)) standIn.chosen = next;
    }
    if (standIn.chosen.isEmpty() && (canBeAdded || standIn.candidates.size() == 1))
        standIn.chosen = standIn.candidates.back();
    if (standIn.candidates.contains(m_chosen[name])) standIn.chosen = m_chosen[name];
    m_standIns.push_back(standIn);

    if (basic && standIn.chosen == name) put(basic->place, basic->declaration);
    if (standIn.candidates.isEmpty())
        refuse({tr("This recipe uses “%1”, and your game has nothing like it. You can copy its "
                   "lines by hand, with your own names.")
                    .arg(name)});
    if (standIn.chosen.isEmpty()) refuse({tr("Choose what “%1” is in your game.").arg(name)});
}

Recipe Fitting::inOwnNames(Recipe recipe) const {
    NewNames names;
    NewNames members; // as they read inside `struct Game`
    for (const StandIn& standIn : m_standIns) {
        if (standIn.chosen.isEmpty()) continue;
        names[standIn.name] = standIn.chosen;
        members[QString(standIn.name).remove("game.")] = QString(standIn.chosen).remove("game.");
    }
    for (auto& [place, code] : recipe.code)
        code = rewriting::renamed(code, place == Recipe::Place::Game ? members : names);
    for (Recipe::Swap& swap : recipe.swaps) {
        swap.from = rewriting::renamed(swap.from, names);
        swap.to = rewriting::renamed(swap.to, names);
    }
    return recipe;
}

void Fitting::checkClashingNames(const Recipe& recipe, const Outline& game) {
    for (const QString& name : recipe.signs)
        if (game.lineOf(name) > 0)
            refuse({tr("This recipe needs the name “%1”, and your game already uses it. Rename "
                       "yours, or copy the lines by hand.")
                        .arg(name)});
}

void Fitting::apply(Recipe recipe) {
    const std::vector<Recipe::Swap> swaps = std::exchange(recipe.swaps, {});
    for (const Recipe::Swap& swap : swaps) {
        const std::string swapped = rewriting::swapped(m_source, swap);
        if (std::exchange(m_source, swapped) != swapped) recipe.swaps.push_back(swap);
    }
    if (!recipe.removes.isEmpty()) m_source = rewriting::without(m_source, recipe.removes);
    for (const auto& [place, code] : recipe.code) put(place, code);
    m_steps.push_back(std::move(recipe));
}

void Fitting::put(Recipe::Place place, const QString& code) {
    if (const std::optional<std::string> added = Outline(m_source).with(place, code))
        m_source = *added;
    else if (place != Recipe::Place::Inspect) // which a game need not have
        refuse({tr("Palanca cannot find “%1” in your code, so it cannot place the lines.")
                    .arg(QString::fromUtf8(Outline::headOf(place)))});
}

} // namespace palanca

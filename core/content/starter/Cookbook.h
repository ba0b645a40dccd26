#pragma once

#include "content/starter/Fitting.h"

#include <set>
#include <vector>

namespace palanca {

/// The recipes that come with the program, which of them a game has, and which go together.
class Cookbook {
    Q_DECLARE_TR_FUNCTIONS(Cookbook)

public:
    static Cookbook read();

    const std::vector<Recipe>& recipes() const { return m_recipes; }
    /// Null if there is none.
    const Recipe* find(const QString& id) const;

    /// The recipes that `source` has, by id, each with the line of its first function, or
    /// with 0 if all that it does is take things out.
    std::map<QString, int> linesIn(const std::string& source) const;
    /// The ids of the recipes that cannot go with something that `source` has.
    std::set<QString> clashingWith(const std::string& source) const;
    /// Tries the recipe, with all that it builds on and all that joins it to the game's others.
    /// A refusal has the recipes' titles in that language.
    Fitting fit(const Recipe& recipe, const std::string& source, const NewNames& standIns = {},
                Language language = Language::English) const;
    /// `source` with the recipe in it; or why it does not fit.
    Result<std::string> addTo(const Recipe& recipe, const std::string& source) const {
        return fit(recipe, source).result();
    }

private:
    using Recipes = std::vector<const Recipe*>;
    struct Plan {
        Recipes had;
        Recipes added;
        Recipes joints;
    };

    void learnNames(Recipe& recipe);
    void findRenewed(Recipe& recipe) const;
    std::map<const Recipe*, int> recognise(const std::string& source) const;
    Recipes recipesIn(const std::string& source) const;
    Plan planFor(const Recipe& recipe, const Recipes& had) const;
    void addWithNeeds(const Recipe* recipe, Plan& plan) const;
    Failure clashIn(const Plan& plan, Language language) const;

    std::vector<Recipe> m_recipes;
    std::vector<Recipe> m_templates; ///< each covers some recipes, and clashes with others
    DeclaredNames m_known;
};

} // namespace palanca

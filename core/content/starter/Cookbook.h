#pragma once

#include "content/starter/Recipe.h"
#include "system/Result.h"

#include <QCoreApplication>

#include <vector>

namespace palanca {

/// The recipes that come with the program, and how they go into a game.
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
    /// Those that it builds on and `source` lacks, each after its own needs.
    std::vector<const Recipe*> missingFor(const Recipe& recipe, const std::string& source) const;
    /// `source` with the recipe and all that it builds on; or why they do not fit.
    Result<std::string> addTo(const Recipe& recipe, std::string source) const;

private:
    static Failure checkNames(const Recipe& recipe, const std::string& source);
    static Result<std::string> addAlone(const Recipe& recipe, std::string source);

    std::vector<Recipe> m_recipes;
};

} // namespace palanca

#pragma once

#include "content/starter/CodeNames.h"
#include "content/starter/Recipe.h"
#include "system/Result.h"

#include <QCoreApplication>

namespace palanca {

class Outline;

/// Puts recipes into one game, in the names that this game has for things.
class Fitting {
    Q_DECLARE_TR_FUNCTIONS(Fitting)

public:
    /// A name that a recipe uses and the game lacks.
    struct StandIn {
        QString name;
        /// The game's things of that kind. The name itself is among them if it can be added.
        QStringList candidates;
        QString chosen; ///< empty if it is anyone's guess
        bool operator==(const StandIn&) const = default;
    };

    /// `known` is all that the template and the recipes declare, and must outlive it. `chosen` has
    /// the stand-ins that the learner has picked.
    Fitting(std::string source, const DeclaredNames& known, NewNames chosen);

    /// After a failure it goes on, so that the steps still show what to put where.
    void add(const Recipe& recipe);
    /// Left out if the game no longer has what it joins.
    void join(const Recipe& joint);
    void refuse(const Error& error);

    Result<std::string> result() const;
    const std::vector<StandIn>& standIns() const { return m_standIns; }
    /// In the game's names, and with only the swaps that found their code.
    const std::vector<Recipe>& steps() const { return m_steps; }

private:
    QStringList missingNames(const Recipe& recipe, const Outline& game) const;
    QStringList thingsLike(const QString& name, const Outline& game) const;
    QStringList candidatesFor(const QString& name, const Recipe& recipe, const Outline& game) const;
    void findStandIn(const QString& name, const Recipe& recipe);
    Recipe inOwnNames(Recipe recipe) const;
    void checkClashingNames(const Recipe& recipe, const Outline& game);
    void apply(Recipe recipe);
    void put(Recipe::Place place, const QString& code);

    std::string m_source;
    const DeclaredNames& m_known;
    NewNames m_chosen;
    std::vector<StandIn> m_standIns;
    std::vector<Recipe> m_steps;
    Failure m_failure;
};

} // namespace palanca

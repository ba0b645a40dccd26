#pragma once

#include "system/Languages.h"

#include <QStringList>

#include <map>

namespace palanca {

/// A few lines that do one job, each with its place in a game. docs/your-own-game.md gives the
/// format.
struct Recipe {
    /// In the order in which they come in a game's file.
    enum class Place {
        Top,       ///< above `struct Game`
        Game,      ///< at its end
        Functions, ///< above `update`
        First,     ///< at the start of `update`
        Update,    ///< at its end
        Backdrop,  ///< in `draw`, once the screen is cleared
        World,     ///< in `draw`, under any text
        Screen,    ///< at the end of `draw`
        Inspect,   ///< at the end of `inspect`
    };

    /// Code that makes way for other code, wherever a game has it and however it is laid out.
    struct Swap {
        QString from;     ///< if it ends in `...`, with the rest of its statement
        QString to{};     ///< if empty, `from` must be a statement that stands alone
        QString renews{}; ///< a recipe's id: `from` is then what it calls by the name in `to`
    };

    static Recipe parse(const QString& id, const QString& text);

    QString codeAt(Place place) const;
    /// Every line that it can add, beside any other recipe.
    QString allCode() const;
    /// What it declares, as a source that can be outlined.
    std::string declarations() const;

    QString id;
    Bilingual title{};
    Bilingual explanation{}; ///< Markdown
    QStringList needs{};     ///< the ids of the recipes that it builds on
    QStringList clashes{};   ///< the ids of those that it cannot go with
    /// The names that it declares. A game has it if it has the first, or else most of them.
    QStringList signs{};
    std::map<QString, QString> covers{}; ///< whose job it does, each with the name that does it
    QStringList removes{};               ///< names that it takes out, with their every statement
    std::vector<Swap> swaps{};
    std::map<Place, QString> code{};

    /// What it takes for it to work beside another recipe, whichever of the two comes first.
    std::vector<Recipe> joints{};
    QStringList with{}; ///< a joint's other recipes; any one will do
    QStringList uses{}; ///< a template's names, without any of which a joint is left out
};

} // namespace palanca

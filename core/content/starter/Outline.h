#pragma once

#include "content/starter/CodeNames.h"
#include "content/starter/Recipe.h"
#include "syntax/tree/SyntaxTree.h"

namespace palanca {

/// Where things are in a game's source, however the learner has laid it out.
class Outline {
public:
    explicit Outline(std::string source);
    Q_DISABLE_COPY_MOVE(Outline) // its tokens point into its own text
    ~Outline() = default;

    /// Those outside any function, and `Game`'s members as `game.hero` and `game.ship.box`.
    const DeclaredNames& things() const;
    /// The line at which that thing is declared, or 0.
    int lineOf(const QString& name) const;
    /// The name of the first function; empty if there is none.
    QString firstFunction() const;
    /// The text of each variable of that name that stands outside any function.
    QStringList variablesNamed(const QString& name) const;
    /// The thing that first comes right after this code, where `""` is any text; or nothing.
    QString thingAfter(const QString& code) const;
    bool isBalanced() const;

    /// The first line of what that place is in, as the template has it.
    static std::string_view headOf(Recipe::Place place);
    /// The source with `code` in that place, in the names of the function there; nothing if it has
    /// no such place.
    std::optional<std::string> with(Recipe::Place place, const QString& code) const;

private:
    void addThing(const QString& name, const Symbol& symbol) const;
    const Node* find(Node::Kind kind, std::string_view name) const;
    std::size_t offsetFor(Recipe::Place place, const Node& owner) const;
    std::size_t endOfTheWorld(const Node& body) const;

    const std::string m_source;
    const SyntaxTree m_tree;
    mutable DeclaredNames m_things; ///< listed when first asked for
};

} // namespace palanca

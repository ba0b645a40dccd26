#pragma once

#include "content/starter/Recipe.h"
#include "syntax/tree/SyntaxTree.h"

#include <set>

namespace palanca {

/// Where things are in a game's source, however the learner has laid it out.
class Outline {
public:
    explicit Outline(std::string source);
    Q_DISABLE_COPY_MOVE(Outline) // its tokens point into its own text
    ~Outline() = default;

    /// Those of the things outside any function, and of `Game`'s members.
    std::set<std::string> names() const;
    /// The name of the first function; empty if there is none.
    std::string firstFunction() const;
    /// The line at which that function starts, or 0.
    int lineOfFunction(std::string_view name) const;
    bool isBalanced() const;

    /// The first line of what that place is in, as a recipe needs it to read.
    static std::string_view headOf(Recipe::Place place);
    /// The source with `code` in that place; nothing if it has no such place.
    std::optional<std::string> with(Recipe::Place place, const std::string& code) const;
    /// The source without the variables and the statements that name any of these.
    std::string without(const QStringList& names) const;

private:
    const Node* find(Node::Kind kind, std::string_view name) const;
    const Node* ownerOf(Recipe::Place place) const;
    std::size_t above(const Node& declaration, bool aboveSection) const;
    std::size_t offsetFor(Recipe::Place place, const Node& owner) const;
    std::size_t firstWriting(const Node& body) const;
    std::size_t before(Index token) const { return before(m_tree[token]); }
    std::size_t before(const Token& token) const;
    std::size_t after(Index token) const;

    const std::string m_source;
    const SyntaxTree m_tree;
};

} // namespace palanca

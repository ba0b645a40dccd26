#pragma once

#include "source/Declarations.h"
#include "starter/Recipe.h"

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
    const Declaration* find(Declaration::Kind kind, std::string_view name) const;
    const Declaration* ownerOf(Recipe::Place place) const;
    std::size_t above(const Declaration& declaration, bool aboveSection) const;
    std::size_t offsetFor(Recipe::Place place, const Declaration& owner) const;
    std::size_t firstWriting(const std::vector<TokenSpan>& statements, const Token& end) const;
    std::size_t before(const Token& token) const;
    std::size_t after(const Token& token) const;

    const std::string m_source;
    const std::vector<Token> m_tokens;
    const std::vector<Token> m_code;
    const std::vector<Declaration> m_declarations;
};

} // namespace palanca

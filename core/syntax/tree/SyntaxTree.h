#pragma once

#include "syntax/tree/LinkedTokens.h"

#include <map>

namespace palanca {

/// A declaration or a statement. Expressions are left as tokens, but for the lambdas in them.
struct Node {
    enum class Kind {
        File,
        Namespace,
        Type, ///< a struct, a class or a union, around its members
        Enum,
        Alias,
        Variable,
        Prototype,
        Function, ///< around its body; a lambda has no name
        Block,
        If, ///< around what it does, and then what its else does
        Loop,
        Switch,
        Expression, ///< also a return, a break or a continue
        Other,
    };

    Kind kind = Kind::Other;
    Index first = none;
    Index last = none;
    Index name = none;   ///< the first that it declares
    Index header = none; ///< the parenthesis of its parameters or its condition
    Index body = none;   ///< its brace
    std::vector<Node> children{};

    bool holds(Index i) const { return first <= i && i <= last; }
};

/// A type as far as its spelling shows it, such as `const List<Vec, 8>&`.
struct SimpleType {
    std::string_view name{}; ///< "List"; the last word of `std::string` or `unsigned int`
    std::string_view item{}; ///< "Vec"
    bool isConst = false;    ///< the thing itself, and not what a pointer points at
    bool isReference = false;
    bool isPointer = false;
    bool isArray = false;
};

/// A name, where it is declared.
struct Symbol {
    enum class Kind { Variable, Parameter, Function, Type, EnumValue };

    Kind kind = Kind::Variable;
    Index name = none;
    SimpleType type{}; ///< what a function gives back; a type's and an enum value's is that type
    /// The token that opens its scope: a brace, or the parenthesis of a function, a loop or a
    /// condition. `none` for the whole file.
    Index scope = none;
    Index scopeEnd = none;
    std::string_view owner{}; ///< the struct or the enum that it is a member of
    Index last = none;        ///< of its name and any [sizes]
    bool hasValue = false;
    bool isStatic = false;
    bool isPrivate = false;
};

/// What a source declares, where, and in which statements. It takes any text: what it cannot
/// understand becomes a node of no particular kind, and the rest is still found. The source must
/// outlive it.
class SyntaxTree : public LinkedTokens {
public:
    explicit SyntaxTree(std::string_view source);

    const Node& file() const { return m_file; }
    /// Those outside any function or struct, in namespaces too.
    const std::vector<const Node*>& declarations() const { return m_declarations; }
    /// The last of those that starts at or before the token.
    const Node* declarationAt(Index i) const;
    /// The innermost of that kind around the token, or null.
    const Node* around(Index i, Node::Kind kind) const;
    TokenSpan tokensOf(const Node& node) const;
    std::string_view nameOf(const Node& node) const { return (*this)[node.name].text; }

    /// In the order of the source.
    const std::vector<Symbol>& symbols() const { return m_symbols; }
    const Symbol* declaredAt(Index name) const;
    std::vector<const Symbol*> symbolsNamed(std::string_view name) const;
    /// What a name means at that place, if this source declares it. It follows `game.ball.x`.
    const Symbol* lookUp(Index use) const;
    /// The parameters and variables of the functions around `at` that can be used there,
    /// innermost first.
    std::vector<const Symbol*> localsAt(Index at) const;
    /// With those that it inherits.
    std::vector<const Symbol*> membersOf(std::string_view type) const;
    /// Of a name or a chain that ends at this token, such as `game.shots[0]`; empty if not known.
    std::string_view typeEndingAt(Index last) const;

private:
    void listDeclarations(const Node& scope);
    const Symbol* memberNamed(std::string_view type, std::string_view name) const;
    const Symbol* lookUp(Index use, int depth) const;
    std::string_view typeEndingAt(Index last, int depth) const;

    Node m_file;
    std::vector<const Node*> m_declarations;
    std::vector<Symbol> m_symbols;
    std::multimap<std::string_view, const Symbol*> m_byName;
    std::multimap<std::string_view, const Symbol*> m_byOwner;
};

} // namespace palanca

#pragma once

#include "syntax/tree/SyntaxTree.h"

#include <optional>

namespace palanca {

/// The tokens from `first` to `last`.
struct Expression {
    Index first = none;
    Index last = none;

    bool isEmpty() const { return first == none || last < first; }
    bool holds(Index i) const { return first <= i && i <= last; }
    bool operator==(const Expression&) const = default;
};

/// How tightly an operator between two values binds, loosest first.
enum class Binding { None, Assign, Choice, Or, And, Bits, Equality, Order, Shift, Sum, Product };

bool isWhole(const SimpleType& type); ///< neither a bool nor a char
bool isDecimal(const SimpleType& type);
inline bool isNumber(const SimpleType& type) { return isWhole(type) || isDecimal(type); }

/// A tree that also reads expressions, and knows their types as far as the source and a library
/// show them. Whatever it does not know is empty.
class TypedTree : public SyntaxTree {
public:
    /// A symbol, and the tree that its indexes belong to.
    struct Declared {
        const SyntaxTree* tree = nullptr;
        const Symbol* symbol = nullptr;

        explicit operator bool() const { return symbol != nullptr; }
        bool is(Symbol::Kind kind) const { return symbol && symbol->kind == kind; }
        std::vector<const Symbol*> parameters() const;
    };

    /// The library, if any, must outlive this.
    explicit TypedTree(std::string_view source, const SyntaxTree* library = nullptr);

    Binding binding(Index op) const { return op >= 0 && op < size() ? m_bindings[op] : Binding{}; }
    Expression leftOf(Index op) const;
    Expression rightOf(Index op) const;
    Expression withOperands(Index op) const { return {leftOf(op).first, rightOf(op).last}; }
    /// The operator that is worked out last, or `none`.
    Index rootOf(Expression value) const;
    Expression withoutParentheses(Expression value) const;
    Expression withParentheses(Expression value) const;
    /// The operator that takes this as one of its operands, or `none`.
    Index operatorOver(Expression value) const;
    /// What the commas between a bracket and its partner separate.
    std::vector<Expression> itemsOf(Index open) const;
    /// The whole of `game.rocks[i].at`, from any of its names.
    Expression chainAround(Index name) const;
    bool isChain(Expression value) const;
    /// What follows a variable's `=`, or its `:` in a loop.
    Expression firstValueOf(const Symbol& variable) const;
    bool spellsTheSame(Expression one, Expression other) const;

    Declared resolve(Index name) const;
    /// The functions that a call of this name may mean.
    std::vector<Declared> overloadsOf(Index name) const;
    SimpleType typeOf(Expression value) const { return typeOf(value, 0); }
    /// The type of the variable, the parameter, the field or the result that this value goes to.
    SimpleType typeWantedFor(Expression value) const;
    /// Of a literal, or of a constant that is set to one, with its sign.
    std::optional<double> numberOf(Expression value) const;
    /// In the order in which braces fill them.
    std::vector<Declared> fieldsOf(std::string_view type) const;

private:
    void markAngles();
    Binding readBinding(Index op) const;
    bool isCast(Index open) const;
    bool bounds(Index i) const;

    Declared resolve(Index name, int depth) const;
    std::vector<Declared> membersNamed(std::string_view type, std::string_view name) const;
    SimpleType typeOf(Expression value, int depth) const;
    SimpleType typeOfOperation(Expression value, Index op, int depth) const;
    SimpleType typeOfCall(Index open, int depth) const;
    SimpleType typeOfName(Index name, Declared declared, int depth) const;
    SimpleType typeOfItemIn(Index open, Expression item) const;

    const SyntaxTree* m_library;
    std::vector<Index> m_angles; ///< for the < and the > of a template, its partner
    std::vector<Binding> m_bindings;
};

} // namespace palanca

#pragma once

#include "compile/mistakes/Problem.h"
#include "syntax/tree/TypedTree.h"

namespace palanca::mistakes {

QString textOf(std::string_view text);

/// A game's tree, which knows the API, and can point a Problem at a part of itself.
class Code : public TypedTree {
public:
    explicit Code(std::string_view source);
    Code(std::string_view source, const SyntaxTree* library);

    Problem problem(const Rule& rule, Index i, const QStringList& details = {}) const;
    Problem problem(const Rule& rule, Expression part, const QStringList& details = {}) const;
    Problem problem(const Rule& rule, TextSpan span, const QStringList& details = {}) const;
    Problem::Fix insertAfter(Index i, std::string text) const;
    Problem::Fix replace(Expression part, std::string text) const;

    std::string spelling(Expression part) const;
    /// For a Problem's details: on one line, and not too long.
    QString quote(Expression part) const;
    QString quote(Index i) const { return quote({i, i}); }
    QString lineOf(Index i) const { return QString::number((*this)[i].line); }

    /// Every token with this spelling.
    const std::vector<Index>& placesOf(std::string_view word) const;
    /// Where a symbol of this source is named, apart from its declaration.
    std::vector<Index> usesOf(const Symbol& symbol) const;
    /// The first of these words or symbols in the part, at any depth, or `none`.
    Index firstIn(Expression part, std::string_view spellings) const;
    /// What this source declares the name as, or null.
    const Symbol* own(Index name) const;
    bool isStatement(Expression part) const;
    /// The definition of the source's own function that this names, or null.
    const Node* bodyOf(Index name) const;
    /// Whether it is in a function that draws or inspects.
    bool isInALook(Index i) const;

private:
    std::map<std::string_view, std::vector<Index>> m_places;
};

} // namespace palanca::mistakes

#pragma once

#include "compile/mistakes/Problem.h"
#include "syntax/tree/SyntaxTree.h"

namespace palanca::mistakes {

QString textOf(std::string_view text);

/// A source's tree, which can also point a Problem at a part of itself.
class Code : public SyntaxTree {
public:
    using SyntaxTree::SyntaxTree;

    Problem problem(Problem::Kind kind, Index i, const QStringList& details = {}) const;
    Problem problem(Problem::Kind kind, TextSpan span, const QStringList& details = {}) const;
    Problem::Fix insertAfter(Index i, std::string text) const;
};

} // namespace palanca::mistakes

#pragma once

#include "content/starter/CodeNames.h"
#include "content/starter/Recipe.h"
#include "syntax/tree/SyntaxTree.h"

/// The changes that a recipe makes to code which is already there.
namespace palanca::rewriting {

QString renamed(const QString& code, const NewNames& names);
/// The template's `game`, `input`, `canvas` and `show`, with the names that this function has for
/// them. One that it lacks is left out.
NewNames parametersOf(const SyntaxTree& tree, const Node& function);

/// At every place that has the swap's code, in the names of the function there.
std::string swapped(const std::string& source, const Recipe::Swap& swap);
/// Without the functions of these names, and the variables and statements that name any of them.
std::string without(const std::string& source, const QStringList& names);

/// The start of the token's line if it is the first there, and else its own start.
std::size_t before(std::string_view source, const Token& token);
/// The start of the next line if only a comment follows the token, and else its own end.
std::size_t after(std::string_view source, const Token& token);
/// The start of the declaration with the comment that goes with it, and with any `@lesson` line.
std::size_t above(const SyntaxTree& tree, const Node& declaration, bool aboveSection);
/// What holds a function's statements, or a struct's members.
const Node& bodyOf(const Node& declaration);

} // namespace palanca::rewriting

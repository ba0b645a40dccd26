#pragma once

#include "compile/mistakes/Code.h"

/// What the code does with a variable, where it names it.
namespace palanca::mistakes {

/// The statement that changes the variable named there, or a part of it, and gives its value to
/// nothing else. Empty for any other use.
Expression changeAt(const Code& code, Index use);

/// As `x += step`, `x -= step` or `x = x + step`.
struct Addition {
    Expression target;
    Expression step;
    bool subtracts = false;
};
std::optional<Addition> additionAt(const Code& code, Index op);

/// The operator that gives a value to the chain that this name is part of, or `none`.
Index assignmentTo(const Code& code, Index name);

/// A number, a letter, an enum's value or a constant that is not a bool.
bool isFixedValue(const Code& code, Expression value);

/// A variable of a function's own, which is made anew at each call.
bool isLocal(const Code& code, const Symbol& symbol);

/// With a fix that makes this `int` a `float`, unless that would change other variables too.
Problem asFloat(const Code& code, const Symbol& variable, const Problem& problem);

/// Whether the name holds one of these words, in capitals or not: "speed|velocity".
bool isNamedLike(const Code& code, Expression name, const char* words);

} // namespace palanca::mistakes

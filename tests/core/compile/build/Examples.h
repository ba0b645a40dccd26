#pragma once

#include "compile/mistakes/Problem.h"
#include "support/ScopedVariable.h"

namespace palanca::test {

/// A small game with something added in one of its parts. `//!` marks the line of a mistake.
std::string gameWithTop(const std::string& declarations);
std::string gameWithUpdate(const std::string& statements);
std::string gameWithDraw(const std::string& statements);

std::vector<int> markedLines(const std::string& source);
std::vector<int> linesOf(const std::vector<Problem>& problems);

/// Through the real compiler. Throws if the build fails for any reason but the source.
std::vector<Problem> problemsIn(const std::string& source);

/// For a failure's message.
QByteArray describe(const std::vector<Problem>& problems);

} // namespace palanca::test

#pragma once

#include "syntax/trace/Statements.h"

namespace palanca {

/// Turns the x86-64 assembly that g++ or clang++ wrote at -O0 into that of a traced build. Before
/// each statement, and as each function that has any ends, is a site: it marks itself as run, and
/// calls a hook that does nothing until the player puts in its own. No register or flag changes.
/// core/runtime/player/Hook.h is the other side.
std::string withHooks(std::string_view assembly, const Statements& statements);

} // namespace palanca

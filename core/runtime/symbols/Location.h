#pragma once

#include "runtime/symbols/Entry.h"

namespace palanca::trace {

/// Gives the variable its home. It follows only what compilers write at -O0, and leaves the home
/// unknown for anything else. `function` is empty for a global.
void locate(const Entry& entry, const Entry& function, Variable& variable);

} // namespace palanca::trace

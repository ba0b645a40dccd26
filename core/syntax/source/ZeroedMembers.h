#pragma once

#include <string>
#include <string_view>

namespace palanca {

/// The same code, line for line, with `{}` after each member that has no first value, in a struct
/// that has a constructor. The compiler's own flag zeroes variables, and braces zero the rest, but
/// what a constructor leaves unset in a temporary, as in `enemies.add(Enemy(3))`, would be garbage.
std::string withMembersZeroed(std::string_view source);

} // namespace palanca

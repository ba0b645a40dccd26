#pragma once

namespace palanca::os {

/// For `main` to return, once its own objects have gone. On Windows it ends the process itself.
int endProgram(int status);

} // namespace palanca::os

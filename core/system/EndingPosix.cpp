#include "system/Ending.h"

namespace palanca::os {

int endProgram(int status) { return status; }

} // namespace palanca::os

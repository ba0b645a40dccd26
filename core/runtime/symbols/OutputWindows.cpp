// Windows would turn each byte 10 of the answer into two.

#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace {
const int modeBefore = _setmode(_fileno(stdout), _O_BINARY);
} // namespace

#include "system/Utf8Locale.h"

namespace palanca {

// The manifest has made UTF-8 the code page of the whole program.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

} // namespace palanca

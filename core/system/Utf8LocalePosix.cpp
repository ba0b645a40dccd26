#include "system/Utf8Locale.h"

#include <clocale>

namespace palanca {

Utf8Locale::Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    m_before = uselocale(utf8); // which changes nothing if the system has no such locale
}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(m_before)); }

} // namespace palanca

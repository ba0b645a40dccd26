#pragma once

#include <QtGlobal>

namespace palanca {

/// While it lives, C libraries on this thread take text for UTF-8, as Qt does, whatever the
/// user's locale is.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    void* m_before = nullptr;
};

} // namespace palanca

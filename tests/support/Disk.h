#pragma once

#include "support/Abandon.h"
#include "system/Files.h"

/// Files that a test sets up or looks at. One that cannot be written or read fails the test.
namespace palanca::test {

inline void writeFile(const QString& path, QByteArrayView bytes) {
    if (const Failure failure = Files::write(path, bytes)) abandon(failure->message);
}

inline QByteArray readFile(const QString& path) { return orAbandon(Files::read(path, 64 << 20)); }

inline QString samplePath(const QString& name) {
    return PALANCA_SOURCE_DIR "/tests/samples/" + name;
}

} // namespace palanca::test

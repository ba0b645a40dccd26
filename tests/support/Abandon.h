#pragma once

#include "system/Result.h"

#include <QDebug>

#include <stdexcept>

namespace palanca::test {

/// Fails the test from inside a helper, where a QVERIFY would only leave that helper.
[[noreturn]] inline void abandon(const QString& why) {
    qWarning().noquote() << why; // Qt Test does not show an exception's text
    throw std::runtime_error(why.toStdString());
}

template <class Value> Value orAbandon(const Result<Value>& result) {
    if (!result) abandon(result.error().message);
    return *result;
}

} // namespace palanca::test

#pragma once

#include "support/System.h"

#include <QTest>

#include <functional>
#include <memory>

namespace palanca::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;
bool registerTest(const char* name, TestFactory make) noexcept;

} // namespace palanca::test

/// Ends a test file, in place of QTEST_MAIN: `core_tests FooTest [function]` then runs it.
#define PALANCA_TEST(Class)                                                                        \
    static const bool registered##Class =                                                          \
        palanca::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

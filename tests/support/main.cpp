#include "engine/render/BundledFonts.h"
#include "support/Test.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace palanca::test {
namespace {

std::map<std::string, TestFactory>& registry() {
    static std::map<std::string, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, TestFactory make) noexcept {
    return registry().emplace(name, std::move(make)).second;
}

} // namespace palanca::test

int main(int argc, char* argv[]) {
    const auto& tests = palanca::test::registry();
    const auto test = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (test == tests.end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& entry : tests) std::cerr << "  " << entry.first << '\n';
        return 2;
    }

    // No test may touch the user's own files, or make a noise.
    const QTemporaryDir home;
    palanca::test::useAsHome(home.path());
    qputenv("SDL_AUDIODRIVER", "dummy");
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1");

    const QApplication application(argc, argv);
    palanca::addBundledFonts();
    return QTest::qExec(test->second().get(), argc - 1, argv + 1);
}

#pragma once

#include <QDir>

#include <functional>

/// What tests ask of the operating system. Those that only Linux can compile are in *PosixTest.cpp.
namespace palanca::test {

bool isOnWindows();
/// Those that games are built with here, or only $PALANCA_CXX if the test was started with one.
inline const QByteArrayList& compilersToTry() {
    static const QByteArrayList all = qEnvironmentVariableIsSet("PALANCA_CXX")
                                          ? QByteArrayList{qgetenv("PALANCA_CXX")}
                                      : isOnWindows() ? QByteArrayList{"g++"}
                                                      : QByteArrayList{"g++", "clang++"};
    return all;
}
/// Keeps the test away from the user's own files.
void useAsHome(const QDir& home);
/// Meanwhile files can be made, but take no more than that.
void withRoomFor(int bytes, const std::function<void()>& act);

} // namespace palanca::test

#define PALANCA_NOT_ON_WINDOWS(why)                                                                \
    if (palanca::test::isOnWindows()) QSKIP(why)

#pragma once

#include <QStringList>

#include <optional>

#include "compile/build/Library.h"

namespace palanca {

/// A C++ compiler, what it builds for, and how a game is built with it.
class Toolchain {
public:
    enum class Family { Gcc, Clang };

    /// $PALANCA_CXX, g++ or clang++; for the web, $PALANCA_WEB_CXX or clang++. Empty if there is
    /// none.
    static QString findCompiler(Flavour flavour = Flavour::Plain);
    /// Changes with the compiler and with the flags, and takes no run of the compiler to find out.
    static QByteArray identityOf(const QString& compiler);

    /// What makes a compiler say what it is. Its name may be anything, such as `c++`.
    static QStringList introductionArguments() { return {"-v"}; }
    static std::optional<Toolchain> fromIntroduction(const QString& compiler, const QString& words);

    /// To compile and link in one call.
    QStringList buildArguments(const QString& source, const QString& library) const;
    static QStringList webArguments(const QString& source, const QString& library);
    /// The two halves of a traced build. Its hooks are written for one kind of processor.
    bool canTrace() const { return target.startsWith("x86_64"); }
    QStringList tracedAssemblyArguments(const QString& source, const QString& assembly) const;
    QStringList linkArguments(const QString& input, const QString& library) const;

    bool isForWindows() const { return target.endsWith("mingw32"); }
    /// For Windows a name with no body stops the linker, which has said these words. Linked with
    /// this as a .def file, the game gets as far as the player, which explains it as on Linux.
    QByteArray importsMissingIn(const QString& words) const;

    QString compiler;
    Family family = Family::Gcc;
    int version = 0; ///< the major one
    QString target;  ///< such as x86_64-linux-gnu
};

} // namespace palanca

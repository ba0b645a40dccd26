#include "compile/build/Toolchain.h"

#include "compile/build/GameFlags.h"
#include "system/Installation.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace palanca {
namespace {

/// A program that is replaced, or a link that is turned to another, gives other bytes.
QByteArray fingerprintOf(const QString& program) {
    const QFileInfo file(program);
    return QString("%1\n%2\n%3 %4\n")
        .arg(program, file.canonicalFilePath())
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .toUtf8();
}

/// Variables with no first value start at zero.
QStringList zeroingFlags(const Toolchain& toolchain) {
    const bool isClang = toolchain.family == Toolchain::Family::Clang;
    if (!isClang && toolchain.version < 12) return {};
    QStringList flags{"-ftrivial-auto-var-init=zero"};
    if (isClang && toolchain.version < 16)
        flags << "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
    return flags;
}

} // namespace

QString Toolchain::findCompiler(Flavour flavour) {
    const bool isForWeb = flavour == Flavour::Web;
    const QString chosen = qEnvironmentVariable(isForWeb ? "PALANCA_WEB_CXX" : "PALANCA_CXX");
    const QStringList usual{isForWeb ? "clang++-19" : "g++", "clang++"};
    for (const QString& name : chosen.isEmpty() ? usual : QStringList{chosen})
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) return path;
    return {};
}

QString Toolchain::webPackages() {
    return "clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 "
           "libclang-rt-19-dev-wasm32";
}

/// A build includes the API and calls into the player, and those two change together.
QByteArray Toolchain::identityOf(const QString& compiler) {
    return fingerprintOf(compiler) + fingerprintOf(installation::player()) + gameCompileFlags +
           gameGccFlags + gameClangFlags + gameLinkFlags + tracedGccFlags + tracedClangFlags +
           fingerprintOf(installation::shared("web/runtime.o")) + webCompileFlags + webLinkFlags;
}

std::optional<Toolchain> Toolchain::fromIntroduction(const QString& compiler,
                                                     const QString& words) {
    static const QRegularExpression versionLine(R"(\b(gcc|clang) version (\d+))");
    static const QRegularExpression targetLine(R"(\bTarget: (\S+))");
    const QRegularExpressionMatch named = versionLine.match(words);
    if (!named.hasMatch()) return std::nullopt;
    return Toolchain{compiler, named.captured(1) == "gcc" ? Family::Gcc : Family::Clang,
                     named.captured(2).toInt(), targetLine.match(words).captured(1)};
}

QStringList Toolchain::buildArguments(const QString& source, const QString& library) const {
    return QString(gameCompileFlags).split(' ') +
           QString(family == Family::Clang ? gameClangFlags : gameGccFlags).split(' ') +
           zeroingFlags(*this) +
           QStringList{"-isystem", installation::shared("api"), source, "-o", library} +
           QString(gameLinkFlags).split(' ');
}

/// In this order, the game's globals lie between those of the first two objects.
QStringList Toolchain::webArguments(const QString& source, const QString& library) {
    const QString web = installation::shared("web");
    return QString(webCompileFlags).split(' ') + QString(webLinkFlags).split(' ') +
           QStringList{"-isystem",
                       installation::shared("api"),
                       web + "/start.o",
                       source,
                       web + "/end.o",
                       web + "/runtime.o",
                       "-o",
                       library};
}

QStringList Toolchain::tracedAssemblyArguments(const QString& source,
                                               const QString& assembly) const {
    const bool isClang = family == Family::Clang;
    return QString(gameCompileFlags).split(' ') +
           QString(isClang ? gameClangFlags : gameGccFlags).split(' ') +
           QString(isClang ? tracedClangFlags : tracedGccFlags).split(' ') + zeroingFlags(*this) +
           QStringList{"-isystem", installation::shared("api"), source, "-o", assembly};
}

QStringList Toolchain::linkArguments(const QString& assembly, const QString& library) {
    return QStringList{assembly, "-o", library} + QString(gameLinkFlags).split(' ');
}

} // namespace palanca

#include "compile/build/CompilerOutput.h"

#include "compile/build/Diagnostics.h"
#include "syntax/source/LiveCopy.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace palanca {
namespace {

/// g++ gives a place even to a file that it cannot write, and to a header of its own that is gone.
bool isAboutTheSource(const mistakes::Diagnostic& error) {
    if (!error.isFatal) return true;
    if (error.says("No such file or directory$|file not found$"))
        return QDir::isRelativePath(error.file) && !error.says("^'?(palanca|bot|check)\\.h[':]") &&
               error.file != "palanca-glue";
    return !error.says("^(error (writing|closing)|cannot (write|open|close)|can't|when writing)");
}

} // namespace

BuildTrouble troubleIn(const QString& output) {
    const auto says = [&output](const char* pattern) {
        return output.contains(QRegularExpression(pattern));
    };
    if (std::ranges::any_of(mistakes::readDiagnostics(output), isAboutTheSource))
        return BuildTrouble::Source;
    if (says("No space left on device|Disk quota exceeded")) return BuildTrouble::FullDisk;
    if (says("out of memory|memory exhausted|Cannot allocate memory")) return BuildTrouble::Memory;
    if (says("File size limit exceeded|File too large")) return BuildTrouble::FileSize;
    // The assembler and the linker name no line.
    if (says("undefined reference|undefined symbol|multiple definition|relocation |is already "
             "defined|no such "
             "instruction"))
        return BuildTrouble::Source;
    return BuildTrouble::Unknown;
}

bool mayComeFromLiveConstants(const QString& output, const std::vector<Constant>& constants) {
    QStringList signs{QString::fromUtf8(livePrefix), "constant", "constexpr"};
    for (const Constant& constant : constants)
        if (constant.live) signs << '\'' + QString::fromStdString(constant.name) + '\'';
    const std::vector<mistakes::Diagnostic> errors = mistakes::readDiagnostics(output);
    return errors.empty() || std::ranges::any_of(errors, [&](const mistakes::Diagnostic& error) {
               if (error.message.contains(signs.front())) return true;
               return !error.says("^expected |did you mean|not declared|undeclared") &&
                      std::ranges::any_of(signs, [&error](const QString& sign) {
                          return error.message.contains(sign);
                      });
           });
}

} // namespace palanca

#include "compile/build/Builder.h"

#include "compile/build/BuildCache.h"
#include "compile/build/CompilerOutput.h"
#include "syntax/source/CompanionCopy.h"
#include "syntax/source/LiveCopy.h"
#include "syntax/source/ZeroedMembers.h"
#include "system/Await.h"

namespace palanca {
namespace {

std::vector<Constant> noneLive(std::vector<Constant> constants) {
    for (Constant& constant : constants) constant.live = false;
    return constants;
}

} // namespace

Builder::Builder(QObject* parent) : QObject(parent) {
    connect(&m_compilation, &Compilation::finished, this, &Builder::onCompiled);
}

std::optional<Built> Builder::findBuilt(const std::string& source, Flavour flavour) {
    const std::vector<Constant> found = findConstants(source);
    for (const std::vector<Constant>& constants : {found, noneLive(found)})
        if (const std::optional<Library> library =
                buildCache::find(liveCopy(source, constants), flavour))
            return Built{*library, constants};
    return std::nullopt;
}

BuildResult Builder::buildAndWait(const std::string& source, Flavour flavour) {
    Builder builder;
    return awaitSignal(builder, &Builder::finished, [&] { builder.buildAs(source, flavour); });
}

void Builder::buildAs(const std::string& source, Flavour flavour) {
    cancel();
    if (const std::optional<Built> built = findBuilt(source, flavour)) return emit finished(*built);
    m_constants = findConstants(source);
    compile("game", source, liveCopy(source, m_constants), flavour);
}

void Builder::buildCompanion(const std::string& role, const std::string& source) {
    cancel();
    const std::string copy = companionCopy(role, source);
    if (const std::optional<Library> library = buildCache::find(copy))
        return emit finished(Built{*library, {}});
    m_constants.clear();
    compile(role, source, copy);
}

void Builder::buildTraced(const Library& game) {
    cancel();
    std::string copy = game.text.toStdString();
    if (const std::optional<Library> library = buildCache::find(copy, Flavour::Traced))
        return emit finished(Built{*library, {}});
    m_constants.clear();
    compile("game", {}, std::move(copy), Flavour::Traced);
}

void Builder::compile(const std::string& role, const std::string& source, std::string text,
                      Flavour flavour) {
    m_flavour = flavour;
    m_source = source;
    m_compiledText = std::move(text);
    m_compilation.start({withMembersZeroed(m_compiledText), QString::fromStdString(role + ".cpp"),
                         m_source, flavour});
}

void Builder::onCompiled(const Compilation::Outcome& outcome) {
    if (const auto* error = std::get_if<Error>(&outcome)) return emit finished(*error);
    if (const auto* library = std::get_if<Library>(&outcome)) {
        buildCache::keep(m_compiledText, *library, m_flavour);
        const Library built{library->bytes, false, QByteArray::fromStdString(m_compiledText)};
        return emit finished(Built{built, m_constants});
    }
    // The learner's own text decides: it may build where the live copy did not, and its errors
    // name no variable of ours.
    const auto& errors = std::get<CompileErrors>(outcome);
    if (m_constants == noneLive(m_constants) ||
        !mayComeFromLiveConstants(errors.output, m_constants))
        return emit finished(errors);
    m_constants = noneLive(m_constants);
    compile("game", m_source, liveCopy(m_source, m_constants), m_flavour);
}

} // namespace palanca

#include "build/Builder.h"

#include "base/Await.h"
#include "base/Files.h"
#include "base/Installation.h"
#include "build/BuildCache.h"
#include "build/Confinement.h"
#include "build/GameFlags.h"
#include "source/CompanionCopy.h"
#include "source/Halves.h"
#include "source/LiveCopy.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>

#include <map>
#include <span>

namespace palanca {
namespace {

constexpr std::chrono::seconds compileTimeLimit{30};
constexpr int compileMemoryMiB = 1536;
constexpr qsizetype compilerOutputLimit = 64 << 10;

std::vector<Constant> noneLive(std::vector<Constant> constants) {
    for (Constant& constant : constants) constant.live = false;
    return constants;
}

QString partName(std::size_t part) { return part == 0 ? "live" : "live-2"; }

QStringList quickestLinker() {
    for (const QString name : {"mold", "gold"})
        if (!QStandardPaths::findExecutable("ld." + name).isEmpty()) return {"-fuse-ld=" + name};
    return {};
}

/// g++ leaves the work to a child, which would otherwise run on if the IDE were killed.
QStringList childDiesWithGcc() {
    const QString setpriv = QStandardPaths::findExecutable("setpriv");
    if (setpriv.isEmpty()) return {};
    return {"-wrapper", setpriv + ",--pdeathsig,KILL"};
}

} // namespace

Builder::Builder(QObject* parent) : QObject(parent) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C"); // errors are recognised by their English words
    for (QProcess& process : m_processes) {
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardInputFile(QProcess::nullDevice());
        confine(process, compileMemoryMiB, 2 * int(compileTimeLimit.count()));
        connect(&process, &QProcess::finished, this, &Builder::onStepFinished);
        connect(&process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && m_busy)
                finish(Error{tr("The compiler “%1” could not be started.").arg(compiler())});
        });
    }

    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        finish(Error{
            tr("The build was stopped at its limit of %1 seconds.").arg(compileTimeLimit.count())});
    });
}

Builder::~Builder() { cancel(); }

std::optional<Built> Builder::findBuilt(const std::string& source) {
    const std::vector<Constant> found = findConstants(source);
    for (const std::vector<Constant>& constants : {found, noneLive(found)}) {
        const QString library = buildCache::find(liveCopy(source, constants));
        if (!library.isEmpty()) return Built{library, constants};
    }
    return std::nullopt;
}

BuildResult Builder::buildAndWait(const std::string& source) {
    Builder builder;
    return awaitSignal(builder, &Builder::finished, [&] { builder.build(source); });
}

QString Builder::compiler() {
    const QString chosen = qEnvironmentVariable("PALANCA_CXX");
    for (const QString& name :
         chosen.isEmpty() ? QStringList{"g++", "clang++"} : QStringList{chosen})
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) return path;
    return {};
}

void Builder::build(const std::string& source) {
    cancel();
    if (const std::optional<Built> built = findBuilt(source)) return finish(*built);
    m_role.clear();
    beginBuild(source, findConstants(source));
}

void Builder::buildCompanion(const std::string& role, const std::string& source) {
    cancel();
    const QString library = buildCache::find(companionCopy(role, source));
    if (!library.isEmpty()) return finish(Built{library, {}});
    m_role = role;
    beginBuild(source, {});
}

std::string Builder::compiledText() const {
    return m_role.empty() ? liveCopy(m_source, m_constants) : companionCopy(m_role, m_source);
}

void Builder::beginBuild(const std::string& source, std::vector<Constant> constants) {
    if (compiler().isEmpty())
        return finish(
            Error{tr("Changing the code needs a C++ compiler, and this computer has none. "
                     "Install it with: sudo apt install g++")});
    m_source = source;
    m_constants = std::move(constants);
    m_busy = true;
    m_folder = std::make_unique<QTemporaryDir>(buildCache::folder() + "/building");
    if (!m_folder->isValid())
        return finish(Error{tr("There is nowhere to build: %1.").arg(m_folder->errorString())});
    m_deadline.start(compileTimeLimit);
    const bool hasTwoCores = QThread::idealThreadCount() > 1;
    compile(m_role.empty() && hasTwoCores ? Step::CompileHalves : Step::CompileLive);
}

void Builder::cancel() {
    m_busy = false;
    m_deadline.stop();
    for (QProcess& process : m_processes) endWithChildren(process);
    m_folder.reset();
}

void Builder::compile(Step step) {
    std::vector<std::string> parts{compiledText()};
    if (step == Step::CompileHalves) {
        const auto halves = halvesOf(parts.front());
        if (!halves) return compile(Step::CompileLive);
        parts.assign(halves->begin(), halves->end());
    }
    m_parts = parts.size();
    const bool isClang = QFileInfo(compiler()).fileName().contains("clang");
    const QStringList flags = QString(gameCompileFlags).split(' ') +
                              (isClang ? QString(gameClangFlags).split(' ')
                                       : QString(gameGccFlags).split(' ') + childDiesWithGcc()) +
                              QStringList{"-isystem", installation::shared("api"), "-c"};
    // The compiler quotes game.cpp in its errors.
    std::map<QString, std::string> files{
        {QString::fromStdString(m_role.empty() ? "game" : m_role) + ".cpp", m_source}};
    std::vector<QStringList> commands;
    for (std::size_t part = 0; part < m_parts; part++) {
        files[partName(part) + ".cpp"] = parts[part];
        commands.push_back(flags + QStringList{partName(part) + ".cpp"});
    }
    for (const auto& [name, text] : files) {
        QFile file(m_folder->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), qint64(text.size())) < 0 ||
            !file.flush())
            return finish(Error{tr("There is nowhere to build: %1.").arg(file.errorString())});
    }
    start(step, compiler(), commands);
}

void Builder::link() {
    QStringList arguments{"-o", "game.so"};
    for (std::size_t part = 0; part < m_parts; part++) arguments << partName(part) + ".o";
    // What can be halved includes only the API, and so needs none of the libraries that the
    // compiler would have the linker read. That is two thirds of a link.
    const QString linker = m_parts > 1 ? QStandardPaths::findExecutable("ld") : QString();
    if (!linker.isEmpty())
        return start(Step::Link, linker,
                     {arguments + QStringList{"-shared", "-Bsymbolic", "--eh-frame-hdr"}});
    start(Step::Link, compiler(),
          {arguments + QString(gameLinkFlags).split(' ') + quickestLinker()});
}

void Builder::start(Step step, const QString& program, const std::vector<QStringList>& commands) {
    m_step = step;
    m_started = commands.size();
    m_finished = 0;
    for (std::size_t i = 0; i < commands.size() && m_busy; i++) {
        m_processes.at(i).setWorkingDirectory(m_folder->path());
        m_processes.at(i).start(program, commands[i]);
    }
}

void Builder::onStepFinished() {
    if (!m_busy || ++m_finished < m_started) return;
    QString output;
    bool succeeded = true;
    for (QProcess& process : std::span(m_processes).first(m_started)) {
        output += QString::fromUtf8(process.read(compilerOutputLimit));
        succeeded &= process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }
    if (succeeded && m_step != Step::Link) return link();
    if (succeeded) {
        const QString library = buildCache::placeFor(compiledText());
        if (!QFile::rename(m_folder->filePath("game.so"), library) && !QFile::exists(library))
            return finish(Error{tr("The build could not be saved as “%1”.").arg(library)});
        return finish(Built{library, m_constants});
    }
    if (output.contains("out of memory") || output.contains("memory exhausted"))
        return finish(Error{
            tr("The build was stopped at its limit of %1 MiB of memory.").arg(compileMemoryMiB)});
    if (m_parts > 1) return compile(Step::CompileLive);
    // The learner's own text decides: it may build where the live copy did not, and its errors
    // name no variable of ours.
    if (m_step == Step::CompileLive && m_constants != noneLive(m_constants)) {
        m_constants = noneLive(m_constants);
        return compile(Step::CompilePlain);
    }
    finish(CompileErrors{output});
}

void Builder::finish(const BuildResult& result) {
    cancel();
    emit finished(result);
}

} // namespace palanca

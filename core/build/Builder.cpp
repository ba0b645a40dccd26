#include "build/Builder.h"

#include "base/Files.h"
#include "base/Installation.h"
#include "build/BuildCache.h"
#include "build/Confinement.h"
#include "build/GameFlags.h"
#include "source/CompanionCopy.h"
#include "source/LiveCopy.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QStandardPaths>

namespace palanca {
namespace {

constexpr std::chrono::seconds compileTimeLimit{30};
constexpr int compileMemoryMiB = 1536;
constexpr qsizetype compilerOutputLimit = 64 << 10;

std::vector<Constant> noneLive(std::vector<Constant> constants) {
    for (Constant& constant : constants) constant.live = false;
    return constants;
}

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
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    confine(m_process, compileMemoryMiB, 2 * int(compileTimeLimit.count()));
    connect(&m_process, &QProcess::finished, this, &Builder::onStepFinished);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(Error{tr("The compiler “%1” could not be started.").arg(m_process.program())});
    });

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
    QEventLoop loop;
    BuildResult result;
    connect(&builder, &Builder::finished, &loop, [&](const BuildResult& finished) {
        result = finished;
        loop.quit();
    });
    builder.build(source);
    if (builder.isBusy()) loop.exec();
    return result;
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
    compile(Step::CompileLive);
}

void Builder::cancel() {
    m_busy = false;
    m_deadline.stop();
    endWithChildren(m_process);
    m_folder.reset();
}

void Builder::compile(Step step) {
    // The compiler quotes game.cpp in its errors.
    const QString quoted = QString::fromStdString(m_role.empty() ? "game" : m_role) + ".cpp";
    for (const auto& [name, text] :
         {std::pair{quoted, m_source}, std::pair{QString("live.cpp"), compiledText()}}) {
        QFile file(m_folder->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), qint64(text.size())) < 0 ||
            !file.flush())
            return finish(Error{tr("There is nowhere to build: %1.").arg(file.errorString())});
    }
    const bool isClang = QFileInfo(compiler()).fileName().contains("clang");
    start(step, QString(gameCompileFlags).split(' ') +
                    (isClang ? QString(gameClangFlags).split(' ')
                             : QString(gameGccFlags).split(' ') + childDiesWithGcc()) +
                    QStringList{"-isystem", installation::shared("api"), "-c", "live.cpp", "-o",
                                "game.o"});
}

void Builder::link() {
    start(Step::Link, QStringList{"game.o", "-o", "game.so"} + QString(gameLinkFlags).split(' ') +
                          quickestLinker());
}

void Builder::start(Step step, const QStringList& arguments) {
    m_step = step;
    m_process.setWorkingDirectory(m_folder->path());
    m_process.start(compiler(), arguments);
}

void Builder::onStepFinished() {
    if (!m_busy) return;
    const QString output = QString::fromUtf8(m_process.read(compilerOutputLimit));
    const bool succeeded =
        m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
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

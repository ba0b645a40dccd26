#include "course/classroom/Grading.h"

#include "compile/build/Builder.h"
#include "system/OperatingSystem.h"

#include <QDir>

namespace palanca {
namespace {

constexpr int deepestHandIn = 2; // a learning platform gives each learner a folder

QStringList handInsUnder(const QDir& folder, int depth) {
    QStringList paths;
    for (const QString& name :
         folder.entryList({QString("*.") + HandIn::suffix, "*.zip"}, QDir::Files))
        paths << folder.filePath(name);
    if (depth < deepestHandIn)
        for (const QString& name :
             folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            paths << handInsUnder(folder.filePath(name), depth + 1);
    return paths;
}

} // namespace

Grading::Grading(Request request, QObject* parent)
    : QObject(parent), m_sandbox(request.protection),
      m_grader(std::move(request.judges), request.language, m_sandbox) {
    m_workers.setMaxThreadCount(request.workers);
    m_workers.start([this, folder = request.folder] { prepare(folder); });
}

Grading::~Grading() {
    m_sandbox.cancel();
    m_workers.clear();
    m_workers.waitForDone();
}

Result<QStringList> Grading::findHandIns(const QString& folder) {
    if (!QFileInfo(folder).isDir()) return Error{tr("There is no folder “%1”.").arg(folder)};
    const QDir root(QDir(folder).absolutePath());
    QStringList files;
    for (const QString& path : handInsUnder(root, 0)) files << root.relativeFilePath(path);
    if (files.isEmpty())
        return Error{tr("There are no hand-ins in “%1”. Their names end in .palanca.").arg(folder)};
    return files;
}

void Grading::prepare(const QString& folder) {
    const Result<QStringList> files = findHandIns(folder);
    if (!files) return post([this, files] { emit failed(files.error()); });
    if (Toolchain::findCompiler().isEmpty())
        return post([this] {
            emit failed(
                {tr("Grading needs a C++ compiler, and this computer has none. Install it with: %1")
                     .arg(os::installCommand("g++"))});
        });
    if (const Failure failure = m_sandbox.probe())
        return post([this, failure] { emit unprotected(*failure); });

    const int total = int(files->size());
    post([this, total] { emit progressed(0, total); });
    for (const QString& file : *files)
        m_workers.start([this, folder, file, total] {
            if (m_sandbox.isCancelled()) return;
            post([this, total, grade = m_grader.grade(folder, file)] { onGraded(grade, total); });
        });
}

void Grading::onGraded(const Grade& grade, int total) {
    emit graded(grade);
    emit progressed(++m_done, total);
    if (m_done == total) emit finished();
}

void Grading::post(std::function<void()> onOwnThread) {
    QMetaObject::invokeMethod(this, std::move(onOwnThread), Qt::QueuedConnection);
}

} // namespace palanca

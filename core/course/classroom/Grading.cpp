#include "course/classroom/Grading.h"

#include "compile/build/Builder.h"
#include "course/classroom/Roll.h"
#include "system/Advice.h"

namespace palanca {

Grading::Grading(const Request& request, QObject* parent)
    : QObject(parent), m_sandbox(request.protection) {
    m_workers.setMaxThreadCount(request.workers);
    m_workers.start([this, request] { prepare(request); });
}

Grading::~Grading() {
    m_sandbox.cancel();
    m_workers.clear();
    m_workers.waitForDone();
}

void Grading::prepare(const Request& request) {
    const auto fail = [this](const Error& error) { post([this, error] { emit failed(error); }); };
    const Result<Download> download =
        Download::search(request.download, [this] { return m_sandbox.isCancelled(); });
    if (!download) return fail(download.error());
    if (Toolchain::findCompiler().isEmpty())
        return fail(
            {tr("Grading needs a C++ compiler, and this computer has none. Install it with: %1")
                 .arg(Advice::compilerInstaller())});
    if (const Failure failure = m_sandbox.probe())
        return post([this, failure] { emit unprotected(*failure); });

    const Roll roll(*download);
    Result<GradeBook> book = request.scope.bookFor(roll.senders);
    if (!book) return fail(book.error());
    book->folder = request.download;
    if (!roll.strays.isEmpty())
        book->notes << tr("Not used, and in no learner's folder: %1.").arg(roll.strays.join(", "));
    gradeAll(*book, roll.senders, request.language);
}

void Grading::gradeAll(const GradeBook& book, const std::vector<Sender>& senders,
                       Language language) {
    m_grader.emplace(book, language, m_sandbox);
    const int total = int(senders.size());
    post([this, book] { emit began(book); });
    post([this, total] { emit progressed(0, total); });
    for (const Sender& sender : senders)
        m_workers.start([this, sender, total] {
            if (m_sandbox.isCancelled()) return;
            post([this, total, grade = m_grader->grade(sender)] { onGraded(grade, total); });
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

#pragma once

#include "course/classroom/Grader.h"
#include "course/classroom/Scope.h"

#include <QThreadPool>

namespace palanca {

/// Grades one download of hand-ins, several at once, without blocking. Deleting it cancels.
class Grading : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString download; ///< a folder or a ZIP
        Scope scope{};
        Language language = Language::English;
        Sandbox::Protection protection = Sandbox::Protection::Bubblewrap;
        int workers = QThread::idealThreadCount();
    };

    /// No signal comes before the event loop runs.
    explicit Grading(const Request& request, QObject* parent = nullptr);
    ~Grading() override;

signals:
    /// With the table that the rows belong in.
    void began(const palanca::GradeBook& book);
    void progressed(int done, int total);
    void graded(const palanca::Grade& grade);
    /// Each of these three is the last signal.
    void finished();
    void failed(const palanca::Error& error);
    /// Nothing was run, because the sandbox is missing or does not work.
    void unprotected(const palanca::Error& error);

private:
    void prepare(const Request& request);
    void gradeAll(const GradeBook& book, const std::vector<Sender>& senders, Language language);
    void onGraded(const Grade& grade, int total);
    void post(std::function<void()> onOwnThread);

    Sandbox m_sandbox;
    std::optional<Grader> m_grader;
    int m_done = 0;
    QThreadPool m_workers;
};

} // namespace palanca

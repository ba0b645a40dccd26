#pragma once

#include "course/classroom/Grader.h"

#include <QThreadPool>

namespace palanca {

/// Grades one folder of hand-ins, several at once, without blocking. Deleting it cancels.
class Grading : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString folder;
        std::vector<Judge> judges;
        Language language = Language::English;
        Sandbox::Protection protection = Sandbox::Protection::Bubblewrap;
        int workers = QThread::idealThreadCount();
    };

    /// No signal comes before the event loop runs.
    explicit Grading(Request request, QObject* parent = nullptr);
    ~Grading() override;

signals:
    void progressed(int done, int total);
    void graded(const palanca::Grade& grade);
    /// Each of these three is the last signal.
    void finished();
    void failed(const palanca::Error& error);
    /// Nothing was run, because the sandbox is missing or does not work.
    void unprotected(const palanca::Error& error);

private:
    /// The hand-ins in a folder and in its sub-folders, as paths from it.
    static Result<QStringList> findHandIns(const QString& folder);
    void prepare(const QString& folder);
    void onGraded(const Grade& grade, int total);
    void post(std::function<void()> onOwnThread);

    Sandbox m_sandbox;
    Grader m_grader;
    int m_done = 0;
    QThreadPool m_workers;
};

} // namespace palanca

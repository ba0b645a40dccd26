#pragma once

#include "Command.h"
#include "course/classroom/Grading.h"

namespace palanca {

class GradeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(GradeCommand)

public:
    QString name() const override { return "grade"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static Failure checkChoices(const QCommandLineParser& call);
    static Result<Scope> scopeOf(const QCommandLineParser& call);
    static Result<MarkBook> marksOf(const QCommandLineParser& call);
    static Result<GradeBook> gradeAndWait(const Grading::Request& request);
};

} // namespace palanca

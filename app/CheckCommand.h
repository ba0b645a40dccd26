#pragma once

#include "Command.h"
#include "course/exercise/Submission.h"
#include "course/exercise/Verdict.h"

#include <QJsonObject>

namespace palanca {

class CheckCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    QString name() const override { return "check"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static Result<Submission> submissionFor(const QCommandLineParser& call, const NamedGame& named);
    static Failure readAnswers(const QCommandLineParser& call, Submission& submission);
    static Result<std::vector<Verdict>> verdictsOn(const Submission& submission,
                                                   const QCommandLineParser& call, int jobs);
    static void printChecklist(const Verdict& verdict, const Problems& notes,
                               const Exercise& exercise, Language language);
    static QJsonObject toJson(const Verdict& verdict, const Problems& notes,
                              const Exercise& exercise, Language language);
};

} // namespace palanca

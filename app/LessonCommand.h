#pragma once

#include "Command.h"

namespace palanca {

class LessonCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(LessonCommand)

public:
    QString name() const override { return "lesson"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;
};

} // namespace palanca

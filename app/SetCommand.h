#pragma once

#include "Command.h"

namespace palanca {

class SetCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SetCommand)

public:
    QString name() const override { return "set"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;
};

} // namespace palanca

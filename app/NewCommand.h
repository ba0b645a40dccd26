#pragma once

#include "Command.h"

namespace palanca {

class NewCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(NewCommand)

public:
    QString name() const override { return "new"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;
};

} // namespace palanca

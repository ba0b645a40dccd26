#pragma once

#include "Command.h"

namespace palanca {

class ConstantsCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ConstantsCommand)

public:
    QString name() const override { return "constants"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;
};

} // namespace palanca

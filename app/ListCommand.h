#pragma once

#include "Command.h"

namespace palanca {

class ListCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ListCommand)

public:
    QString name() const override { return "list"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static ExitStatus listChapters(const QCommandLineParser& call, Language language);
};

} // namespace palanca

#pragma once

#include "Command.h"

namespace palanca {

class ExportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    QString name() const override { return "export"; }
    QString summary() const override;
    bool drawsText(const QStringList& arguments) const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static ExitStatus writeSite(const QCommandLineParser& call);
};

} // namespace palanca

#pragma once

#include "Command.h"
#include "engine/run/Replay.h"
#include "engine/run/SavedRun.h"

namespace palanca {

class RunCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    QString name() const override { return "run"; }
    QString summary() const override;

    static ExitStatus reportMistakes(const std::string& source, const CompileErrors& errors);
    static ExitStatus reportFault(const Fault& fault);

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static void relayPrinting(const Replay& replay);
    static Result<SavedRun> inputFor(const QCommandLineParser& call, const std::string& source);
    static ExitStatus savePicture(const DrawList& picture, const QString& folder,
                                  const QString& path);
};

} // namespace palanca

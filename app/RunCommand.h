#pragma once

#include "Command.h"
#include "engine/run/Replay.h"
#include "engine/run/SavedRun.h"
#include "engine/trace/Program.h"

namespace palanca {

class RunCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    QString name() const override { return "run"; }
    QString summary() const override;

    static constexpr Tick mostTicks = 100'000'000;

    /// From --input, --seed and --set.
    static Result<SavedRun> inputFor(const QCommandLineParser& call, const std::string& source,
                                     SavedRun::IfBlank ifBlank);
    /// A failure has been reported by the time that its status is returned.
    static std::variant<Built, ExitStatus> build(const std::string& source,
                                                 const Recording& recording);
    static ExitStatus reportMistakes(const std::string& source, const CompileErrors& errors);
    static ExitStatus reportFault(const Fault& fault);

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static void relayPrinting(const Replay& replay);
    static Result<QString> stateAt(Tick tick, Replay& traced, const trace::SharedProgram& program,
                                   Language language);
    static ExitStatus savePicture(const DrawList& picture, const QString& folder,
                                  const QString& path);
};

} // namespace palanca

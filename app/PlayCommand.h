#pragma once

#include "Command.h"
#include "system/Languages.h"

namespace palanca {

class PlayCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(PlayCommand)

public:
    explicit PlayCommand(Translator& translator) : m_translator(translator) {}

    QString name() const override { return "play"; }
    QString summary() const override;
    bool opensWindow() const override { return true; }

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    Translator& m_translator;
};

} // namespace palanca

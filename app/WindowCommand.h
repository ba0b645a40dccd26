#pragma once

#include "Command.h"
#include "system/Languages.h"

namespace palanca {

/// `palanca` with no command. Its help is the whole program's.
class WindowCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(WindowCommand)

public:
    WindowCommand(Translator& translator, std::vector<const Command*> others)
        : m_translator(translator), m_others(std::move(others)) {}

    QString name() const override { return {}; }
    QString summary() const override;

    /// Without one, Qt would abort instead of saying so.
    static bool hasDisplay();

    /// A first word that is no command, game or folder says more than any error after it.
    Failure checkFirstWord(const QString& word) const;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    Translator& m_translator;
    std::vector<const Command*> m_others;
};

} // namespace palanca

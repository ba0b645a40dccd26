#pragma once

#include "playtest/Summary.h"

namespace palanca {

/// What `palanca playtest` prints.
class PlaytestOutput {
    Q_DECLARE_TR_FUNCTIONS(PlaytestOutput)

public:
    enum class Format { Table, Json };

    PlaytestOutput(Format format, Language language) : m_format(format), m_language(language) {}

    QString playtest(const Plan& plan, const BotRuns& runs) const;

private:
    QString tables(const Plan& plan, const Summary& summary) const;

    Format m_format;
    Language m_language;
};

} // namespace palanca

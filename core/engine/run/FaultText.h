#pragma once

#include "runtime/wire/Messages.h"

#include <QCoreApplication>

namespace palanca {

class FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)

public:
    /// Why the game stopped, in words for a beginner, with the values that matter.
    static QString explain(const Fault& fault);
    /// Such as "bot.cpp:12", or only the file if the line is not known.
    static QString place(const Fault& fault);
};

} // namespace palanca

#pragma once

#include <QtGlobal>

namespace palanca {

/// A bar on standard error that is wiped when it goes. It shows only on a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double share); ///< from 0 to 1

private:
    bool m_onTerminal;
    int m_percent = -1;
};

} // namespace palanca

#pragma once

#include "system/Await.h"
#include "system/Result.h"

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

/// Shows the progress of a Playtest, a Solver or the like that has been started, until it finishes.
template <class Work> Failure waitWithProgress(Work& work) {
    ProgressBar bar;
    const QObject listener;
    QObject::connect(&work, &Work::progressed, &listener, [&] { bar.show(work.progress()); });
    return awaitSignal(work, &Work::finished, [&] { bar.show(0); });
}

} // namespace palanca

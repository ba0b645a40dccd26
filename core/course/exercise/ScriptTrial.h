#pragma once

#include "course/exercise/Verdict.h"
#include "engine/run/PlayerProcess.h"

namespace palanca {

/// Runs one script of checks.cpp, in a player process of its own. It answers with one signal.
class ScriptTrial : public QObject {
    Q_OBJECT

public:
    /// With no name, it is the long run.
    ScriptTrial(Libraries libraries, const std::vector<Constant>& constants, const QString& name,
                QObject* parent);

signals:
    void found(const palanca::Finding& finding);
    /// The script pins constants that are not live, so the game must be built with these values.
    void neededBuild(const palanca::Assignments& values);
    void scriptMissing();

private:
    void startProcess();
    void onChecked(const Checked& checked);
    void onFaulted(const Fault& fault);

    Libraries m_libraries;
    RunCheck m_request;
    std::optional<Fault> m_fault; ///< while the script runs again, to get the keys that led to it
    Player m_process;
};

} // namespace palanca

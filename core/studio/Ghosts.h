#pragma once

#include "engine/run/Forecaster.h"
#include "engine/run/Session.h"

namespace palanca {

/// The recording with the source's values after the tick in view, and every key as it was.
Recording underSourceValues(Recording recording, const Session& session);

/// While a session is paused: what its recorded keys lead to in the next seconds.
class Ghosts : public QObject {
    Q_OBJECT

public:
    explicit Ghosts(const Session& session, QObject* parent = nullptr);

    void setEnabled(bool enabled);
    /// The name of the boxes to follow; empty for the protagonist.
    void follow(std::string kind);

    /// With the source's code and values.
    const std::optional<Forecast>& now() const { return m_now; }
    /// With the code and values that the run was played with, if those were others.
    const std::optional<Forecast>& before() const { return m_before; }
    /// The two above may be out of date.
    bool isBusy() const {
        return m_nowForecaster.isBusy() || m_beforeForecaster.isBusy() || waitsForNewBuild();
    }

signals:
    void changed();

private:
    void notePlayedBuild();
    bool waitsForNewBuild() const;
    void refresh();
    void publish();
    void rest();

    const Session& m_session;
    Forecaster m_nowForecaster;
    Forecaster m_beforeForecaster;
    std::optional<Built> m_playedBuild;
    std::string m_kind;
    bool m_enabled = true;
    bool m_compares = false;
    bool m_wantsRefresh = false;
    std::optional<Forecast> m_now;
    std::optional<Forecast> m_before;
};

} // namespace palanca

#pragma once

#include "compile/build/Builder.h"
#include "course/classroom/HandIn.h"

namespace palanca {

/// Builds each game of a hand-in, without blocking, to tell the learner before the teacher does.
class BuildWarnings : public QObject {
    Q_OBJECT

public:
    /// No signal comes before the event loop runs.
    BuildWarnings(std::vector<HandedGame> games, Language language, QObject* parent);

signals:
    /// One for each game that does not build. What the computer cannot build is not among them.
    void finished(const QStringList& warnings);

private:
    void buildNext();
    void onBuilt(const BuildResult& result);

    std::vector<HandedGame> m_games;
    Language m_language;
    std::size_t m_done = 0;
    QStringList m_warnings;
    Builder m_builder;
};

} // namespace palanca

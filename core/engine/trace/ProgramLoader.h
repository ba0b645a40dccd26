#pragma once

#include "compile/build/Builder.h"
#include "engine/run/PlayerProcess.h"
#include "engine/trace/Program.h"

namespace palanca::trace {

/// Makes the Program of a built game without blocking: its traced build, then its names and sites.
class ProgramLoader : public QObject {
    Q_OBJECT

public:
    using Outcome = Result<SharedProgram>;

    explicit ProgramLoader(QObject* parent = nullptr);
    ~ProgramLoader() override;

    static Outcome loadAndWait(const Library& game);

    /// Abandons the one under way.
    void load(const Library& game);
    void cancel();

signals:
    void finished(const palanca::trace::ProgramLoader::Outcome& outcome);

private:
    void onBuilt(const BuildResult& result);
    void onSymbolsRead();
    void finishIfWhole();
    void finish(const Outcome& outcome);
    void failToRead();

    Builder m_builder;
    Library m_library;
    std::optional<ScratchFolder> m_folder;
    QProcess m_reader;
    Player m_player;
    std::optional<Symbols> m_symbols;
    std::optional<Sites> m_sites;
};

} // namespace palanca::trace

#pragma once

#include "compile/mistakes/CompilerWarnings.h"
#include "engine/playtest/PlayNotes.h"

namespace palanca {

/// The window's notes about a game, for a command. The compiler looks for its warnings while the
/// command plays.
class GameNotes {
public:
    /// `build` is what this source gave.
    GameNotes(std::string source, BuildResult build, QString folder);

    /// Null if it does not build, or is a stock game as it ships, which has nothing to show.
    const Built* toWatch() const;
    PlayNotes& play() { return m_play; }
    void watch(const Frame& frame);

    /// Errors first. It waits for the compiler.
    Problems all();
    /// As `game.cpp:LINE: …`
    static QString lineOf(const Problem& note);
    /// On standard error.
    static void print(const Problems& notes);

private:
    std::string m_source;
    BuildResult m_build;
    QString m_folder;
    QString m_compilerWords;
    CompilerWarnings m_compiler;
    PlayNotes m_play;
};

} // namespace palanca

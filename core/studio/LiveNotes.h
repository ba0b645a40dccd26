#pragma once

#include "compile/mistakes/CompilerWarnings.h"
#include "engine/playtest/PlayNotes.h"

namespace palanca {

class OpenGame;

/// The warnings about an open game: from its text, from the compiler and from play. It starts
/// only once a new build has had time to show, and the next key cancels it.
class LiveNotes : public QObject {
    Q_OBJECT

public:
    explicit LiveNotes(OpenGame& game);

    /// For the document's present text, in its order, and without those that were dismissed.
    const Problems& warnings() const { return m_warnings; }
    /// For as long as its line reads as it does now.
    void dismiss(const Problem& warning);

signals:
    void changed();

private:
    void onEdit();
    void onBuildChanged();
    void onFrame(const Frame& frame);
    void look();
    void gather();
    QString keyOf(const Problem& warning) const;

    OpenGame& m_game;
    QTimer m_due;
    QTimer m_filesDue;
    CompilerWarnings m_compiler;
    Library m_library; ///< what the next three are about
    std::optional<QString> m_compilerWords;
    PlayNotes m_play;
    bool m_hasShown = false;
    Problems m_warnings;
};

} // namespace palanca

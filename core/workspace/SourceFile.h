#pragma once

#include "game/SourceDocument.h"
#include "workspace/History.h"
#include "workspace/Workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace palanca {

/// Keeps a document and the learner's file in step, in both directions. A stock game's file is in
/// the workspace; any other folder's own game.cpp is edited in place, if it can be written.
class SourceFile : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<SourceFile>> open(Workspace& workspace, const GameFolder& game);
    ~SourceFile() override;
    static bool isEditedInPlace(const GameFolder& game);

    SourceDocument& document() { return *m_document; }
    QString path() const;
    History history() const;
    /// For a stock game, the one shipped now, which may be newer than the document's.
    const std::string& latestOriginal() const {
        return m_inPlace ? m_document->original() : m_shipped;
    }
    /// Why the learner's file was passed over for the original, if it was.
    const Failure& loadFailure() const { return m_loadFailure; }

    bool isSaved() const { return m_document->text() == m_savedText; }
    /// Edits are saved by themselves within a second; a failure goes to Workspace::saveFailed.
    bool save();
    /// Keeps the present text in the history first.
    Failure restore(const std::string& text);

signals:
    void saved();
    /// Another program changed the file, and the document now has its text.
    void takenUp();
    /// Both changed it: the document's text stands, and the other is in the history.
    void keptBoth();

private:
    SourceFile(Workspace& workspace, GameFolder game);
    void load(const std::string& shipped);
    Failure write();
    void watch();
    void onWorkspaceMoved();
    void onDiskChanged();
    QString originalPath() const { return m_workspace.folderOf(m_game) + "/original.cpp"; }

    Workspace& m_workspace;
    GameFolder m_game;
    bool m_inPlace;
    std::string m_shipped;
    std::unique_ptr<SourceDocument> m_document;
    Failure m_loadFailure;

    std::string m_savedText;
    QByteArray m_savedBytes; ///< as last read or written, to notice another writer
    QTimer m_saveTimer;
    QTimer m_settleTimer;
    QFileSystemWatcher m_watcher;
};

} // namespace palanca

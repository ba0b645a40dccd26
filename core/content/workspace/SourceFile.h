#pragma once

#include "content/game/SourceDocument.h"
#include "content/workspace/History.h"
#include "content/workspace/Workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace palanca {

/// Keeps a document and the learner's file in step, in both directions. That file is the folder's
/// own game.cpp, or else the learner's copy in the workspace.
class SourceFile : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<SourceFile>> open(Workspace& workspace, const GameFolder& game);
    ~SourceFile() override;
    /// A learner's own games are. A folder from elsewhere is if they chose so, or else only while
    /// they have no name and the login to themselves.
    static bool isEditedInPlace(const Workspace& workspace, const GameFolder& game);
    /// Whether the learner has that choice: the folder is from elsewhere, and can be written.
    static bool offersChoiceOfPlace(const Workspace& workspace, const GameFolder& game);

    SourceDocument& document() { return *m_document; }
    bool isInPlace() const { return m_inPlace; }
    QString path() const;
    History history() const;
    /// For a copy, the one in the game's folder now, which may be newer than the document's.
    const std::string& latestOriginal() const {
        return m_inPlace ? m_document->original() : m_shipped;
    }
    /// Why the learner's file was passed over for the original, if it was.
    const Failure& loadFailure() const { return m_loadFailure; }

    /// Not after its file was deleted, either.
    bool isSaved() const;
    /// Edits are saved by themselves within a second; through the workspace's Saver.
    bool save();
    /// Keeps the present text in the history first. It ends a loan.
    Failure restore(const std::string& text);

    /// Until takeBack(), the document holds this other program, and the file has no part in it.
    void lend(const std::string& text);
    void takeBack();
    bool isLent() const { return m_aside.has_value(); }
    /// The learner's code, whether or not the document is lent.
    const std::string& ownText() const { return m_aside ? *m_aside : m_document->text(); }

signals:
    void saved();
    /// Another program changed the file, and the document now has its text.
    void takenUp();
    /// Both changed it: the document's text stands, and the other is in the history.
    void keptBoth();
    // Around each lend() and takeBack().
    void aboutToSwap();
    void swapped();

private:
    SourceFile(Workspace& workspace, GameFolder game);
    void load(const std::string& inFolder);
    std::string takeOverFromFolder(const std::string& inFolder);
    Failure write();
    Failure writeSource();
    void noteOnDisk(const QByteArray& bytes, const std::string& text);
    bool takeUp();
    QString jobName() const;
    void watch();
    void onWorkspaceMoved();
    void onDiskChanged();
    QString keptPath(const char* name) const { return m_workspace.folderOf(m_game) + '/' + name; }

    Workspace& m_workspace;
    GameFolder m_game;
    bool m_inPlace;
    std::string m_shipped;
    std::unique_ptr<SourceDocument> m_document;
    Failure m_loadFailure;
    std::optional<std::string> m_aside; ///< the learner's code, while the document is lent

    std::string m_savedText;
    QByteArray m_savedBytes;      ///< as last read or written, to notice another writer
    QDateTime m_savedTime;        ///< of the file then; invalid while there has been none
    bool m_lacksOriginal = false; ///< the code was saved, but not yet its original
    QTimer m_saveTimer;
    QTimer m_settleTimer;
    QFileSystemWatcher m_watcher;
};

} // namespace palanca

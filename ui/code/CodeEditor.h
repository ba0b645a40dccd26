#pragma once

#include "code/CodeView.h"
#include "game/SourceDocument.h"
#include "lesson/CommentCatalogue.h"

#include <QElapsedTimer>

namespace palanca {

/// Edits a document, with its stock comments in the reader's language. The text and the undo
/// history are the document's; this widget only mirrors them.
class CodeEditor : public CodeView {
    Q_OBJECT

public:
    CodeEditor(SourceDocument& source, const CommentCatalogue& comments, QWidget* parent);

    /// Where an offset in the document's text shows.
    long positionOf(std::size_t offset) const;

signals:
    /// By the learner's own click or key, not by an edit from elsewhere.
    void caretPlaced(int line);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showDocument();
    void onTyped();
    void markTunedNumbers();

    SourceDocument& m_source;
    const CommentCatalogue& m_comments;
    bool m_inSpanish = false;
    bool m_mirroring = false;
    SourceDocument::Gesture m_gesture;
    QElapsedTimer m_sinceTyping;
    int m_tunedIndicator;
};

} // namespace palanca

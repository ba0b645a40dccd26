#pragma once

#include "content/game/SourceDocument.h"
#include "content/lesson/CommentCatalogue.h"
#include "kit/text/CodeView.h"

#include <QElapsedTimer>

#include <functional>

namespace palanca {

/// Edits a document, with its stock comments in the reader's language. The text and the undo
/// history are the document's; this widget only mirrors them.
class CodeEditor : public CodeView {
    Q_OBJECT

public:
    CodeEditor(SourceDocument& source, const CommentCatalogue& comments, QWidget* parent);

    /// Where an offset in the document's text shows.
    long positionOf(std::size_t offset) const;
    std::size_t offsetOf(long position) const;

    /// Whatever `change` does to the text on show reaches the document as one edit.
    void edit(const std::function<void()>& change);
    /// As an undo step of its own. The caret ends after the new text.
    void replaceRange(long from, long to, const std::string& text);
    void toggleComments();
    void cut() override;
    void paste() override;
    /// Scrolls to the last change that was not typed here, and takes the caret along if asked.
    void revealChange(bool withCaret);

signals:
    /// By the learner's own click or key, not by an edit from elsewhere.
    void caretPlaced(int line);
    /// The learner edited the text here, with the caret on that line beforehand.
    void typed(int line);
    /// An edit was taken back, since the file would have passed Files::textLimit.
    void refusedAsTooLong();

protected:
    QByteArray fromMimeData(const QMimeData* mime, bool& rectangular) const override;
    void dropEvent(QDropEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showDocument();
    void showChange(const TextChange& change);
    void editAsOneStep(const std::function<void()>& change);
    bool commit();
    void breakLine();
    void indentLine(int line);
    void alignBrace();
    void markTunedNumbers();

    SourceDocument& m_source;
    const CommentCatalogue& m_comments;
    std::string m_shown; ///< the document's text as this widget has it
    long m_changeEnd = 0;
    bool m_isEditing = false;
    bool m_inSpanish = false;
    bool m_mirroring = false;
    SourceDocument::Gesture m_gesture;
    QElapsedTimer m_sinceTyping;
    int m_tunedIndicator;
};

} // namespace palanca

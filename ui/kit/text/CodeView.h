#pragma once

#include <Qsci/qsciscintilla.h>

#include <optional>
#include <vector>

class QsciLexerCPP;

namespace palanca {

/// C++ in the program's colours. Lines count from 1, and positions are bytes of UTF-8.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent);

    std::string bytes() const;
    long caret() const { return SendScintilla(SCI_GETCURRENTPOS); }
    long selectionStart() const { return SendScintilla(SCI_GETSELECTIONSTART); }
    long selectionEnd() const { return SendScintilla(SCI_GETSELECTIONEND); }
    int caretLine() const;
    int lineAtPosition(long position) const;
    long startOfLine(int line) const;
    long endOfIndentation(int line) const;
    long endOfLine(int line) const;
    /// The character cell at a position, in the viewport.
    QRect cellAt(long position) const;
    /// Of the character at a point of the viewport; -1 where there is none.
    long positionUnder(QPoint point) const;
    /// The nearest one to that height in the viewport.
    int lineAtHeight(int y) const;
    /// All the rows into which a line is wrapped, across the viewport.
    QRect rowsOf(int line) const;
    std::vector<int> linesInSight() const;
    bool isInSight(int line) const;
    /// Scrolls so that the line is at the top.
    void scrollToLine(int line);
    /// Scrolls only if the line, or the note under it, is out of sight.
    void reveal(int line);

    /// Selects nothing, and does not scroll.
    void placeCaret(long position);
    /// The caret goes to `to`, and comes into sight.
    void selectRange(long from, long to);

    /// Why an order could not be followed, as a tooltip.
    void sayAtCaret(const QString& text);
    /// Shows that a Ctrl+click would do something here. Only the same owner takes it back.
    void offerCursor(const QObject* owner, std::optional<Qt::CursorShape> shape);

    void fillIndicator(int indicator, long from, long to);
    void clearIndicator(int indicator);

    /// Tints these lines, and bars them in the margin; 0 marks none.
    void markLines(int first, int last);
    int firstMarkedLine() const;

signals:
    /// By Ctrl and the wheel. The zoom is the window's.
    void zoomAsked(bool larger);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void restyle();

    QsciLexerCPP* m_lexer;
    int m_tintMarker;
    int m_barMarker;
    int m_cellWidth = 0;
    std::optional<int> m_mostCells; ///< of any line, once counted
    int m_wheelTurn = 0;
    const QObject* m_cursorOwner = nullptr;
};

} // namespace palanca

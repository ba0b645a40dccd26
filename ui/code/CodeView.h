#pragma once

#include <Qsci/qsciscintilla.h>

class QsciLexerCPP;

namespace palanca {

/// C++ in the program's colours. Lines count from 1, and positions are bytes of UTF-8.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent);

    std::string bytes() const;
    int caretLine() const;
    long startOfLine(int line) const;
    bool isInSight(int line) const;
    /// Scrolls so that the line is at the top.
    void scrollToLine(int line);

    /// Tints these lines, and bars them in the margin; 0 marks none.
    void markLines(int first, int last);
    int firstMarkedLine() const;

protected:
    QsciLexerCPP& cppLexer() { return *m_lexer; }

private:
    void restyle();

    QsciLexerCPP* m_lexer;
    int m_tintMarker;
    int m_barMarker;
};

} // namespace palanca

#include "code/CodeView.h"

#include "look/Theme.h"
#include "look/Widgets.h"

#include <Qsci/qscilexercpp.h>

namespace palanca {
namespace {

enum CodeMargin { NumberMargin, BarMargin };

class GameLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override {
        if (set == 2)
            return "Align Box Button Canvas Color Game Grid Ink Input Inspector Key List Paint "
                   "Sound Text Vec Wave";
        return QsciLexerCPP::keywords(set);
    }
};

} // namespace

CodeView::CodeView(QWidget* parent)
    : QsciScintilla(parent), m_lexer(new GameLexer(this)), m_tintMarker(markerDefine(Background)),
      m_barMarker(markerDefine(LeftRectangle)) {
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(m_lexer);
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    setFrameShape(NoFrame);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    SendScintilla(SCI_SETENDATLASTLINE, 0UL); // the last section can reach the top too
    setMarginLineNumbers(NumberMargin, true);
    setMarginMarkerMask(NumberMargin, 0);
    setMarginMarkerMask(BarMargin, 1 << m_barMarker);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, 4L);
    setExtraAscent(1);
    setExtraDescent(1);
    setTabWidth(4);
    followTheme(this, [this] { restyle(); });
}

void CodeView::restyle() {
    const Theme& theme = Theme::present();
    // QScintilla reads only a font's first family, and its size in points.
    QFont font(QFontInfo(codeFont(13)).family());
    font.setPointSizeF(std::round(zoomed(13) * 72.0 / logicalDpiY()));
    m_lexer->setDefaultFont(font);
    m_lexer->setDefaultPaper(theme.pane);
    m_lexer->setDefaultColor(theme.text);
    m_lexer->setFont(font);
    m_lexer->setPaper(theme.pane);
    m_lexer->setColor(theme.text);
    using Cpp = QsciLexerCPP;
    const auto paint = [this](const QColor& color, std::initializer_list<int> styles) {
        for (const int style : styles) m_lexer->setColor(color, style);
    };
    paint(theme.comment,
          {Cpp::Comment, Cpp::CommentLine, Cpp::CommentDoc, Cpp::CommentLineDoc,
           Cpp::CommentDocKeyword, Cpp::CommentDocKeywordError, Cpp::PreProcessorComment});
    paint(theme.keyword, {Cpp::Keyword, Cpp::PreProcessor});
    paint(theme.type, {Cpp::KeywordSet2});
    paint(theme.number, {Cpp::Number});
    paint(theme.string,
          {Cpp::DoubleQuotedString, Cpp::SingleQuotedString, Cpp::RawString, Cpp::UnclosedString});
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.pane);

    setMarginsFont(font);
    setMarginsBackgroundColor(theme.pane);
    setMarginsForegroundColor(theme.muted);
    setMarginWidth(NumberMargin, "00000");
    setMarginWidth(BarMargin, 8);
    setMarkerBackgroundColor(theme.accentWash, m_tintMarker);
    setMarkerBackgroundColor(theme.accent, m_barMarker);
    setCaretForegroundColor(theme.accent);
    setCaretWidth(2);
    QColor selection = theme.accent;
    selection.setAlpha(70);
    setSelectionBackgroundColor(selection);
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(theme.border);
    setMatchedBraceForegroundColor(theme.text);
    setUnmatchedBraceBackgroundColor(theme.errorWash);
    setUnmatchedBraceForegroundColor(theme.error);
}

std::string CodeView::bytes() const {
    const auto size = std::size_t(SendScintilla(SCI_GETLENGTH));
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), size};
}

int CodeView::caretLine() const {
    return int(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS))) + 1;
}

long CodeView::startOfLine(int line) const { return SendScintilla(SCI_POSITIONFROMLINE, line - 1); }

bool CodeView::isInSight(int line) const {
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1) - firstVisibleLine();
    return row >= 0 && row < SendScintilla(SCI_LINESONSCREEN);
}

void CodeView::scrollToLine(int line) {
    SendScintilla(SCI_ENSUREVISIBLE, line - 1); // wraps the lines above it, so that rows are known
    setFirstVisibleLine(int(SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1)));
}

void CodeView::markLines(int first, int last) {
    for (const int marker : {m_tintMarker, m_barMarker}) {
        markerDeleteAll(marker);
        for (int line = first; line > 0 && line <= last; line++) markerAdd(line - 1, marker);
    }
}

int CodeView::firstMarkedLine() const { return markerFindNext(0, 1U << m_tintMarker) + 1; }

} // namespace palanca

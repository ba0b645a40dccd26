#include "kit/text/CodeView.h"

#include "kit/keys/Typing.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QKeyEvent>
#include <QToolTip>
#include <Qsci/qscilexercpp.h>

namespace palanca {
namespace {

enum CodeMargin { LineNumberColumn, SectionBarColumn };

class GameLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    /// Or QScintilla would load four other fonts, which restyle() replaces at once.
    QFont defaultFont(int /*style*/) const override { return codeFont(13); }

    const char* keywords(int set) const override {
        if (set == 2)
            return "Align Box Button Canvas Color Game Grid Ink Input Inspector Key List Paint "
                   "Sound Text Vec Wave";
        return QsciLexerCPP::keywords(set);
    }
};

/// Scintilla binds many more, which cut or swap lines under an unwary finger.
bool isEditingKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    if (event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) return false;
    if (key == Qt::Key_Insert) return control || event.modifiers().testFlag(Qt::ShiftModifier);
    if ((key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Backspace ||
        key == Qt::Key_Delete)
        return true;
    if (control)
        return key == Qt::Key_A || key == Qt::Key_C || key == Qt::Key_V || key == Qt::Key_X;
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || isEnterKey(key);
}

/// No character takes more cells than it has bytes, apart from a tab.
int mostCellsOfALine(std::string_view text, int tabWidth) {
    int most = 0;
    for (int cells = 0; const char byte : text) {
        cells = byte == '\n' ? 0 : cells + (byte == '\t' ? tabWidth : 1);
        most = std::max(most, cells);
    }
    return most;
}

} // namespace

CodeView::CodeView(QWidget* parent)
    : QsciScintilla(parent), m_lexer(new GameLexer(this)), m_tintMarker(markerDefine(Background)),
      m_barMarker(markerDefine(LeftRectangle)) {
    setFocusPolicy(Qt::StrongFocus); // scrolling leaves the keyboard with the game
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(m_lexer);
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    setFrameShape(NoFrame);
    setWrapIndentMode(WrapIndentIndented);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    SendScintilla(SCI_SETENDATLASTLINE, 0UL); // the last section can reach the top too
    setMarginLineNumbers(LineNumberColumn, true);
    setMarginMarkerMask(LineNumberColumn, 0);
    setMarginMarkerMask(SectionBarColumn, 1 << m_barMarker);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, 4L);
    setExtraAscent(1);
    setExtraDescent(1);
    setTabWidth(4);
    SendScintilla(SCI_SETHSCROLLBAR, false);
    setScrollWidthTracking(false);
    setScrollWidth(1); // so that no swipe slides it sideways before it wraps
    connect(this, &QsciScintilla::textChanged, this, [this] { m_mostCells.reset(); });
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

    m_cellWidth = int(std::ceil(QFontMetricsF(font).horizontalAdvance('m')));
    setMarginsFont(font);
    setMarginsBackgroundColor(theme.pane);
    setMarginsForegroundColor(theme.muted);
    setMarginWidth(LineNumberColumn, "00000");
    setMarginWidth(SectionBarColumn, 8);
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

bool CodeView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QsciScintilla::event(event);
    // All else is the window's first. But Qt takes a key with no code, as AltGr is under Wine, for
    // the start of a shortcut, and would swallow the next one.
    const auto& key = *static_cast<QKeyEvent*>(event);
    event->setAccepted(key.key() == 0 || writesText(key));
    return true;
}

/// Wrapping is slow, so it waits for the true width, and for a line that may not fit in it.
void CodeView::paintEvent(QPaintEvent* event) {
    if (wrapMode() == WrapNone) {
        int room = viewport()->width();
        for (int margin = 0; margin < margins(); margin++) room -= marginWidth(margin);
        if (!m_mostCells) m_mostCells = mostCellsOfALine(bytes(), tabWidth());
        if ((*m_mostCells + 2) * m_cellWidth > room) setWrapMode(WrapWord);
    }
    QsciScintilla::paintEvent(event);
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (isTab && event->modifiers().testFlag(Qt::ControlModifier)) { // since Tab alone indents
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Scintilla's own keeps the keyboard.
        QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab);
        return;
    }
    if (isEditingKey(*event)) return QsciScintilla::keyPressEvent(event);
    if (!writesText(*event)) return event->ignore();
    QKeyEvent plain(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, event->text());
    QsciScintilla::keyPressEvent(&plain);
}

void CodeView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) return QsciScintilla::wheelEvent(event);
    m_wheelTurn += event->angleDelta().y();
    if (std::abs(m_wheelTurn) >= QWheelEvent::DefaultDeltasPerStep)
        emit zoomAsked(std::exchange(m_wheelTurn, 0) > 0);
}

int CodeView::caretLine() const { return lineAtPosition(caret()); }

int CodeView::lineAtPosition(long position) const {
    return int(SendScintilla(SCI_LINEFROMPOSITION, position)) + 1;
}

long CodeView::endOfLine(int line) const { return SendScintilla(SCI_GETLINEENDPOSITION, line - 1); }

QRect CodeView::cellAt(long position) const {
    return {int(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, position)),
            int(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, position)),
            int(SendScintilla(SCI_TEXTWIDTH, uintptr_t(STYLE_DEFAULT), "m")),
            int(SendScintilla(SCI_TEXTHEIGHT, 0))};
}

long CodeView::positionUnder(QPoint point) const {
    return SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, static_cast<unsigned long>(point.x()),
                         long(point.y()));
}

long CodeView::startOfLine(int line) const { return SendScintilla(SCI_POSITIONFROMLINE, line - 1); }

long CodeView::endOfIndentation(int line) const {
    return SendScintilla(SCI_GETLINEINDENTPOSITION, line - 1);
}

int CodeView::lineAtHeight(int y) const {
    const long row = firstVisibleLine() + std::max(y, 0) / SendScintilla(SCI_TEXTHEIGHT, 0);
    return std::min(int(SendScintilla(SCI_DOCLINEFROMVISIBLE, row)) + 1, lines());
}

QRect CodeView::rowsOf(int line) const {
    const long height = SendScintilla(SCI_TEXTHEIGHT, 0);
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1) - firstVisibleLine();
    return {0, int(row * height), viewport()->width(),
            int(SendScintilla(SCI_WRAPCOUNT, line - 1) * height)};
}

std::vector<int> CodeView::linesInSight() const {
    std::vector<int> shown;
    const int last = lineAtHeight(viewport()->height());
    for (int line = lineAtHeight(0); line <= last; line++) shown.push_back(line);
    return shown;
}

bool CodeView::isInSight(int line) const {
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1) - firstVisibleLine();
    return row >= 0 && row < SendScintilla(SCI_LINESONSCREEN);
}

void CodeView::scrollToLine(int line) {
    setFirstVisibleLine(int(SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1)));
}

void CodeView::reveal(int line) {
    SendScintilla(SCI_ENSUREVISIBLE, line - 1);
    const long top = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1);
    const long bottom = top + SendScintilla(SCI_WRAPCOUNT, line - 1) +
                        SendScintilla(SCI_ANNOTATIONGETLINES, line - 1);
    const long rows = SendScintilla(SCI_LINESONSCREEN);
    if (top >= firstVisibleLine() && bottom <= firstVisibleLine() + rows) return;
    const long above = isInSight(line) ? rows - (bottom - top) : (rows - (bottom - top)) / 2;
    setFirstVisibleLine(int(top - std::clamp(above, 0L, top)));
}

void CodeView::placeCaret(long position) { SendScintilla(SCI_SETEMPTYSELECTION, position); }

void CodeView::selectRange(long from, long to) {
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(from), to);
}

void CodeView::sayAtCaret(const QString& text) {
    reveal(caretLine());
    QToolTip::showText(viewport()->mapToGlobal(cellAt(caret()).center()), plainToolTip(text), this);
}

void CodeView::offerCursor(const QObject* owner, std::optional<Qt::CursorShape> shape) {
    if (!shape && owner != m_cursorOwner) return;
    m_cursorOwner = shape ? owner : nullptr;
    viewport()->setCursor(shape.value_or(Qt::IBeamCursor));
}

void CodeView::fillIndicator(int indicator, long from, long to) {
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(from), to - from);
}

void CodeView::clearIndicator(int indicator) {
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, long(length()));
}

void CodeView::markLines(int first, int last) {
    for (const int marker : {m_tintMarker, m_barMarker}) {
        markerDeleteAll(marker);
        for (int line = first; line > 0 && line <= last; line++) markerAdd(line - 1, marker);
    }
}

int CodeView::firstMarkedLine() const { return markerFindNext(0, 1U << m_tintMarker) + 1; }

} // namespace palanca

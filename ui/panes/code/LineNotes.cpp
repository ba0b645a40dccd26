#include "panes/code/LineNotes.h"

#include "compile/mistakes/NoteText.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QResizeEvent>
#include <QTextLayout>

#include <map>

namespace palanca {
namespace {

using Sci = QsciScintillaBase;

/// Numbers that the C++ lexer leaves free. Scintilla draws the box in the colour of the first.
constexpr unsigned long firstNoteStyle = 50;
enum NoteStyle { BoxStyle, ErrorNoteStyle, WarningNoteStyle, ErrorCodeStyle, WarningCodeStyle };

/// What Scintilla shows under a line: a text, and a style for each of its bytes.
struct NoteBox {
    QByteArray text;
    QByteArray styles;

    void append(const QString& more, NoteStyle style) {
        text += more.toUtf8();
        styles.append(text.size() - styles.size(), char(style));
    }
};

/// Scintilla does not wrap a note.
void addWrapped(NoteBox& box, const Feedback::Note& note, const QFont& font, const QFont& codeFont,
                int width) {
    QString text;
    QList<QTextLayout::FormatRange> code;
    QTextCharFormat inCodeFont;
    inCodeFont.setFont(codeFont);
    for (const NotePiece& piece : piecesOfNote(note.text.simplified())) {
        if (piece.isCode) code.append({int(text.size()), int(piece.text.size()), inCodeFont});
        text += piece.text;
    }
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(code);

    const bool isError = note.tone == Feedback::Tone::Error;
    const NoteStyle ofWords = isError ? ErrorNoteStyle : WarningNoteStyle;
    const NoteStyle ofCode = isError ? ErrorCodeStyle : WarningCodeStyle;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(width);
        if (!box.text.isEmpty()) box.append("\n", ofWords);
        int done = row.textStart();
        const int end = done + row.textLength();
        for (const QTextLayout::FormatRange& range : code) {
            const int from = std::clamp(range.start, done, end);
            const int to = std::clamp(range.start + range.length, done, end);
            box.append(text.mid(done, from - done), ofWords);
            box.append(text.mid(from, to - from), ofCode);
            done = to;
        }
        box.append(text.mid(done, end - done), ofWords);
    }
    layout.endLayout();
}

} // namespace

LineNotes::LineNotes(CodeEditor& editor)
    : QObject(&editor), m_editor(editor),
      m_errorIndicator(editor.indicatorDefine(QsciScintilla::SquigglePixmapIndicator)),
      m_warningIndicator(editor.indicatorDefine(QsciScintilla::SquigglePixmapIndicator)),
      m_stopMarker(editor.markerDefine(QsciScintilla::Background)) {
    editor.setAnnotationDisplay(QsciScintilla::AnnotationBoxed);
    editor.SendScintilla(Sci::SCI_ANNOTATIONSETSTYLEOFFSET, firstNoteStyle);
    editor.viewport()->installEventFilter(this);
    followTheme(&editor, [this] { restyle(); });
}

void LineNotes::restyle() {
    const Theme& theme = Theme::present();
    m_font = QFont(QFontInfo(readingFont(13)).family());
    m_font.setPointSize(qRound(zoomed(13) * 72.0 / m_editor.logicalDpiY()));
    m_codeFont = QFont(QFontInfo(codeFont(13)).family(), m_font.pointSize(), QFont::Bold);
    const auto define = [this](NoteStyle note, const QColor& ink, const QColor& paper) {
        const unsigned long style = firstNoteStyle + note;
        const QFont& font = note >= ErrorCodeStyle ? m_codeFont : m_font;
        m_editor.SendScintilla(Sci::SCI_STYLESETFONT, std::uintptr_t(style),
                               font.family().toUtf8().constData());
        m_editor.SendScintilla(Sci::SCI_STYLESETBOLD, style, long(font.bold()));
        m_editor.SendScintilla(Sci::SCI_STYLESETSIZE, style, long(m_font.pointSize()));
        m_editor.SendScintilla(Sci::SCI_STYLESETFORE, style, ink);
        m_editor.SendScintilla(Sci::SCI_STYLESETBACK, style, paper);
    };
    define(BoxStyle, theme.border, theme.pane);
    define(ErrorNoteStyle, theme.error, theme.errorWash);
    define(WarningNoteStyle, theme.warning, theme.warningWash);
    define(ErrorCodeStyle, theme.text, theme.errorWash);
    define(WarningCodeStyle, theme.text, theme.warningWash);
    m_editor.setIndicatorForegroundColor(theme.error, m_errorIndicator);
    m_editor.setIndicatorForegroundColor(theme.warning, m_warningIndicator);
    m_editor.setMarkerBackgroundColor(theme.errorWash, m_stopMarker);
    writeBoxes();
}

void LineNotes::show(std::vector<Feedback::Note> notes) {
    if (notes.empty() && m_notes.empty()) return;
    m_notes = std::move(notes);
    m_editor.markerDeleteAll(m_stopMarker);
    m_editor.clearIndicator(m_errorIndicator);
    m_editor.clearIndicator(m_warningIndicator);
    for (const Feedback::Note& note : m_notes) underline(note);
    writeBoxes();
}

void LineNotes::underline(const Feedback::Note& note) {
    const long from =
        note.span ? m_editor.positionOf(note.span->offset) : m_editor.endOfIndentation(note.line);
    const long to = note.span ? m_editor.positionOf(note.span->offset + note.span->length)
                              : m_editor.endOfLine(note.line);
    if (!note.span) m_editor.markerAdd(note.line - 1, m_stopMarker);
    m_editor.fillIndicator(
        note.tone == Feedback::Tone::Error ? m_errorIndicator : m_warningIndicator, from, to);
}

void LineNotes::writeBoxes() {
    const int topLine =
        int(m_editor.SendScintilla(Sci::SCI_DOCLINEFROMVISIBLE, m_editor.firstVisibleLine()));
    const auto topRow = [&] {
        return int(m_editor.SendScintilla(Sci::SCI_VISIBLEFROMDOCLINE, topLine));
    };
    const int rowsAbove = m_editor.firstVisibleLine() - topRow();

    std::map<int, NoteBox> boxes;
    for (int line = 0; line < m_editor.lines(); line++) // one by one, or their rows stay behind
        if (m_editor.SendScintilla(Sci::SCI_ANNOTATIONGETLINES, line) > 0)
            m_editor.clearAnnotations(line);
    for (const Feedback::Note& note : m_notes) {
        const QRect start = m_editor.cellAt(m_editor.endOfIndentation(note.line));
        const int width = m_editor.viewport()->width() - start.left() - 4 * start.width();
        NoteBox& box = boxes[note.line];
        addWrapped(box, note, m_font, m_codeFont, std::max(width, zoomed(80)));
        const auto index = std::uintptr_t(note.line - 1);
        m_editor.SendScintilla(Sci::SCI_ANNOTATIONSETTEXT, index, box.text.constData());
        m_editor.SendScintilla(Sci::SCI_ANNOTATIONSETSTYLES, index, box.styles.constData());
    }
    m_editor.setFirstVisibleLine(topRow() + rowsAbove); // a box above must not push the text down
}

bool LineNotes::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Resize || m_notes.empty()) return false;
    const auto* resize = static_cast<QResizeEvent*>(event);
    if (resize->size().width() != resize->oldSize().width())
        QMetaObject::invokeMethod(this, &LineNotes::writeBoxes, Qt::QueuedConnection);
    return false;
}

} // namespace palanca

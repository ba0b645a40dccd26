#include "panes/code/LineNotes.h"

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
enum NoteStyle { BoxStyle, ErrorNoteStyle, WarningNoteStyle };

/// Scintilla does not wrap a note.
QStringList wrappedToWidth(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text.simplified(), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList rows;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(width);
        rows << layout.text().mid(row.textStart(), row.textLength()).trimmed();
    }
    layout.endLayout();
    return rows;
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
    const auto define = [this](NoteStyle note, const QColor& ink, const QColor& paper) {
        const unsigned long style = firstNoteStyle + note;
        m_editor.SendScintilla(Sci::SCI_STYLESETFONT, style, m_font.family().toUtf8().constData());
        m_editor.SendScintilla(Sci::SCI_STYLESETSIZE, style, long(m_font.pointSize()));
        m_editor.SendScintilla(Sci::SCI_STYLESETFORE, style, ink);
        m_editor.SendScintilla(Sci::SCI_STYLESETBACK, style, paper);
    };
    define(BoxStyle, theme.border, theme.pane);
    define(ErrorNoteStyle, theme.error, theme.errorWash);
    define(WarningNoteStyle, theme.warning, theme.warningWash);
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

QStringList LineNotes::underlined() const {
    std::map<long, QString> pieces;
    for (const auto indicator : {unsigned(m_errorIndicator), unsigned(m_warningIndicator)})
        for (long from = 0, to = 0; from < m_editor.length(); from = to) {
            to = m_editor.SendScintilla(Sci::SCI_INDICATOREND, indicator, from);
            if (to <= from) break;
            if (m_editor.SendScintilla(Sci::SCI_INDICATORVALUEAT, indicator, from) != 0)
                pieces[from] = m_editor.text(int(from), int(to));
        }
    QStringList texts;
    for (const auto& piece : pieces) texts << piece.second;
    return texts;
}

void LineNotes::writeBoxes() {
    const int topLine =
        int(m_editor.SendScintilla(Sci::SCI_DOCLINEFROMVISIBLE, m_editor.firstVisibleLine()));
    const auto topRow = [&] {
        return int(m_editor.SendScintilla(Sci::SCI_VISIBLEFROMDOCLINE, topLine));
    };
    const int rowsAbove = m_editor.firstVisibleLine() - topRow();

    std::map<int, QStringList> boxes;
    for (int line = 0; line < m_editor.lines(); line++) // one by one, or their rows stay behind
        if (m_editor.SendScintilla(Sci::SCI_ANNOTATIONGETLINES, line) > 0)
            m_editor.clearAnnotations(line);
    for (const Feedback::Note& note : m_notes) {
        const QRect start = m_editor.cellAt(m_editor.endOfIndentation(note.line));
        const int width = m_editor.viewport()->width() - start.left() - 4 * start.width();
        const bool isFirst = !boxes.contains(note.line);
        boxes[note.line] << wrappedToWidth(note.text, m_font, std::max(width, zoomed(80)));
        const auto index = static_cast<unsigned long>(note.line - 1);
        m_editor.SendScintilla(Sci::SCI_ANNOTATIONSETTEXT, index,
                               boxes[note.line].join('\n').toUtf8().constData());
        if (isFirst)
            m_editor.SendScintilla(
                Sci::SCI_ANNOTATIONSETSTYLE, index,
                long(note.tone == Feedback::Tone::Error ? ErrorNoteStyle : WarningNoteStyle));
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

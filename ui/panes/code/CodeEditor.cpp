#include "panes/code/CodeEditor.h"

#include "compile/editor/Lines.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "system/Files.h"

#include <QScopedValueRollback>

namespace palanca {
namespace {

constexpr qint64 pauseThatEndsAnUndoStep = 1000; // milliseconds

} // namespace

CodeEditor::CodeEditor(SourceDocument& source, const CommentCatalogue& comments, QWidget* parent)
    : CodeView(parent), m_source(source), m_comments(comments), m_gesture(source.newGesture()),
      m_tunedIndicator(indicatorDefine(RoundBoxIndicator)) {
    SendScintilla(SCI_SETUNDOCOLLECTION, 0UL);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setIndicatorDrawUnder(true, m_tunedIndicator);
    m_sinceTyping.start();

    connect(&source, &SourceDocument::changed, this, &CodeEditor::showDocument);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!m_mirroring && !m_isEditing) commit();
    });
    followLanguage(this, [this] {
        setAccessibleName(tr("The game's code"));
        setAccessibleDescription(tr("Tab indents. Ctrl+Tab or Esc leaves the editor."));
        m_inSpanish = presentLanguage() == Language::Spanish;
        showDocument();
    });
    followTheme(this, [this] {
        QColor wash = Theme::present().accent;
        wash.setAlpha(50);
        setIndicatorForegroundColor(wash, m_tunedIndicator);
        setIndicatorOutlineColor(Theme::present().accent, m_tunedIndicator);
    });
}

long CodeEditor::positionOf(std::size_t offset) const {
    // Only comments differ, and they come last on their lines.
    const std::string_view before = std::string_view(m_source.text()).substr(0, offset);
    const int line = lineAtOffset(m_source.text(), offset);
    const long column = long(before.size() - (before.rfind('\n') + 1));
    return std::min(startOfLine(line) + column, endOfLine(line));
}

std::size_t CodeEditor::offsetOf(long position) const {
    const std::string& text = m_source.text();
    const auto endOfLineAt = [&text](std::size_t from) {
        return std::min(text.find('\n', from), text.size());
    };
    const int line = lineAtPosition(position);
    std::size_t start = 0;
    for (int above = 1; above < line; above++)
        start = std::min(endOfLineAt(start) + 1, text.size());
    return std::min(start + std::size_t(position - startOfLine(line)), endOfLineAt(start));
}

void CodeEditor::showDocument() {
    if (!m_mirroring) {
        const QScopedValueRollback mirroring(m_mirroring, true);
        m_shown = m_inSpanish ? m_comments.toSpanish(m_source.text()) : m_source.text();
        const TextChange change = TextChange::between(bytes(), m_shown);
        m_changeEnd = long(change.offset + change.inserted.size());
        m_gesture = m_source.newGesture();
        showChange(change);
    }
    markTunedNumbers();
}

/// Scintilla takes an end of the selection that lies in replaced text to that text's start. Two
/// changes far apart replace all that is between them, so such an end gets its line and column
/// back.
void CodeEditor::showChange(const TextChange& change) {
    const long from = long(change.offset);
    const long to = from + long(change.removed.size());
    const auto placeInChange = [&](long position) -> std::optional<std::pair<int, long>> {
        if (position <= from || position > to) return std::nullopt;
        return std::pair(lineAtPosition(position), SendScintilla(SCI_GETCOLUMN, position));
    };
    const auto anchorPlace = placeInChange(SendScintilla(SCI_GETANCHOR));
    const auto caretPlace = placeInChange(caret());
    const long topLine = SendScintilla(SCI_DOCLINEFROMVISIBLE, firstVisibleLine());

    SendScintilla(SCI_SETTARGETRANGE, change.offset, to);
    SendScintilla(SCI_REPLACETARGET, change.inserted.size(), change.inserted.c_str());
    if (change.removed.find('\n') == std::string::npos) return;

    const auto positionAt = [this](std::pair<int, long> place) {
        const auto [line, column] = place;
        return SendScintilla(SCI_FINDCOLUMN, std::min(line, lines()) - 1, column);
    };
    if (anchorPlace) SendScintilla(SCI_SETANCHOR, positionAt(*anchorPlace));
    if (caretPlace) SendScintilla(SCI_SETCURRENTPOS, positionAt(*caretPlace));
    scrollToLine(int(topLine) + 1);
}

void CodeEditor::revealChange(bool withCaret) {
    reveal(lineAtPosition(m_changeEnd));
    if (withCaret) placeCaret(m_changeEnd);
}

void CodeEditor::edit(const std::function<void()>& change) {
    if (m_isEditing) return change();
    const QScopedValueRollback editing(m_isEditing, true);
    const int line = caretLine();
    const long anchor = SendScintilla(SCI_GETANCHOR);
    const long position = caret();
    change();
    if (bytes() == m_shown) return;
    if (commit()) return emit typed(line);
    showDocument();
    selectRange(anchor, position);
    emit refusedAsTooLong();
}

void CodeEditor::editAsOneStep(const std::function<void()>& change) {
    m_gesture = m_source.newGesture();
    edit(change);
    m_gesture = m_source.newGesture();
}

/// Gives the document what is on show, unless it is too long to be read back from its file.
bool CodeEditor::commit() {
    const QScopedValueRollback mirroring(m_mirroring, true);
    std::string shown = bytes();
    const std::string text =
        m_inSpanish ? withEditedLines(m_source.text(), m_shown, shown, m_comments.toEnglish(shown))
                    : shown;
    if (qint64(text.size()) > Files::textLimit) return false;
    m_shown = std::move(shown);
    if (m_sinceTyping.restart() > pauseThatEndsAnUndoStep) m_gesture = m_source.newGesture();
    m_source.setText(text, m_gesture);
    return true;
}

void CodeEditor::replaceRange(long from, long to, const std::string& text) {
    editAsOneStep([&] {
        SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(from), to);
        SendScintilla(SCI_REPLACETARGET, text.size(), text.c_str());
        placeCaret(from + long(text.size()));
    });
}

void CodeEditor::cut() {
    editAsOneStep([this] { CodeView::cut(); });
}

void CodeEditor::paste() {
    editAsOneStep([this] { CodeView::paste(); });
}

/// On the document's own text, so that a stock comment on these lines stays English in the file.
void CodeEditor::toggleComments() {
    const long start = selectionStart();
    const long end = selectionEnd();
    const int first = lineAtPosition(start);
    const int last = lineAtPosition(std::max(start, end - 1));
    const long fromLineEnd = endOfLine(first) - start;
    const std::string text = withCommentsToggled(m_source.text(), first, last);
    if (qint64(text.size()) > Files::textLimit) return emit refusedAsTooLong();
    m_source.setText(text);
    const long position = std::max(startOfLine(first), endOfLine(first) - fromLineEnd);
    if (start == end)
        SendScintilla(SCI_GOTOPOS, position);
    else
        selectRange(startOfLine(first), endOfLine(last));
}

void CodeEditor::markTunedNumbers() {
    clearIndicator(m_tunedIndicator);
    for (const Assignment& tuned : m_source.tunedAwayFrom()) {
        const TextSpan literal = m_source.constant(tuned.name)->literal;
        const long from = positionOf(literal.offset);
        fillIndicator(m_tunedIndicator, from, from + long(literal.length));
    }
}

} // namespace palanca

#include "code/CodeEditor.h"

#include "look/Theme.h"
#include "look/Widgets.h"

#include <QKeyEvent>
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
    setAutoIndent(true);
    setBraceMatching(SloppyBraceMatch);
    setIndicatorDrawUnder(true, m_tunedIndicator);
    m_sinceTyping.start();

    connect(&source, &SourceDocument::changed, this, &CodeEditor::showDocument);
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::onTyped);
    followLanguage(this, [this] {
        setAccessibleName(tr("The game's code"));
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
    const int line = int(std::ranges::count(before, '\n')) + 1;
    const long column = long(before.size() - (before.rfind('\n') + 1));
    return std::min(startOfLine(line) + column, SendScintilla(SCI_GETLINEENDPOSITION, line - 1));
}

void CodeEditor::showDocument() {
    if (!m_mirroring) {
        const QScopedValueRollback mirroring(m_mirroring, true);
        const std::string wanted =
            m_inSpanish ? m_comments.toSpanish(m_source.text()) : m_source.text();
        const TextChange change = TextChange::between(bytes(), wanted);
        const long topLine = SendScintilla(SCI_DOCLINEFROMVISIBLE, firstVisibleLine());
        const int caret = caretLine();
        SendScintilla(SCI_SETTARGETRANGE, change.offset,
                      long(change.offset + change.removed.size()));
        SendScintilla(SCI_REPLACETARGET, change.inserted.size(), change.inserted.c_str());
        if (change.removed.find('\n') != std::string::npos) {
            if (caretLine() != caret)
                SendScintilla(SCI_SETEMPTYSELECTION, startOfLine(std::min(caret, lines())));
            scrollToLine(int(topLine) + 1);
        }
    }
    markTunedNumbers();
}

void CodeEditor::onTyped() {
    if (m_mirroring) return;
    const QScopedValueRollback mirroring(m_mirroring, true);
    if (m_sinceTyping.restart() > pauseThatEndsAnUndoStep) m_gesture = m_source.newGesture();
    m_source.setText(m_inSpanish ? m_comments.toEnglish(bytes()) : bytes(), m_gesture);
}

void CodeEditor::markTunedNumbers() {
    SendScintilla(SCI_SETINDICATORCURRENT, m_tunedIndicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, SendScintilla(SCI_GETLENGTH));
    for (const Assignment& tuned : m_source.tunedAwayFrom()) {
        const TextSpan literal = m_source.constant(tuned.name)->literal;
        SendScintilla(SCI_INDICATORFILLRANGE, positionOf(literal.offset), long(literal.length));
    }
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    CodeView::mouseReleaseEvent(event);
    m_gesture = m_source.newGesture();
    emit caretPlaced(caretLine());
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int line = caretLine();
    CodeView::keyPressEvent(event);
    if (caretLine() == line) return;
    m_gesture = m_source.newGesture();
    emit caretPlaced(caretLine());
}

} // namespace palanca

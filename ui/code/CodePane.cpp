#include "code/CodePane.h"

#include "code/LinePeek.h"
#include "look/Widgets.h"
#include "window/Actions.h"

#include <QApplication>
#include <QBoxLayout>

namespace palanca {

CodePane::CodePane(OpenGame& game, Actions& actions, QWidget* parent)
    : QWidget(parent), m_game(game),
      m_editor(new CodeEditor(game.document(), game.teaching().comments, this)) {
    withRole(this, "pane");
    setFocusProxy(m_editor);
    new LinePeek(game.document(), *m_editor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 6, 2, 4);
    layout->addWidget(m_editor);

    connect(qApp, &QApplication::focusChanged, this,
            [this] { setStyleFlag(this, "keyboard", m_editor->hasFocus()); });
    connect(actions.build, &QAction::triggered, &game.build(), &LiveBuild::buildNow);
    // Queued: Scintilla takes no orders while it is reporting an edit.
    connect(&game.document(), &SourceDocument::changed, this, &CodePane::showMark,
            Qt::QueuedConnection);
    connect(m_editor, &CodeEditor::caretPlaced, this, [this](int line) {
        const std::vector<CodeSection>& sections = m_game.document().sections();
        const auto next = std::ranges::upper_bound(sections, line, {}, &CodeSection::firstLine);
        if (next != sections.begin())
            emit sectionEntered(QString::fromStdString(std::prev(next)->name));
    });
    followLanguage(this, [this] { QTimer::singleShot(0, this, &CodePane::showMark); });
}

void CodePane::markSection(const QString& name) {
    m_section = name.toStdString();
    showMark();
}

void CodePane::scrollToSection() {
    if (const int line = m_editor->firstMarkedLine()) m_editor->scrollToLine(line);
}

void CodePane::goToLine(int line) {
    if (!m_editor->isInSight(line)) m_editor->scrollToLine(std::max(1, line - 4));
    m_editor->setCursorPosition(line - 1, m_editor->indentation(line - 1));
}

void CodePane::showMark() {
    const std::vector<CodeSection>& sections = m_game.document().sections();
    const auto section = std::ranges::find(sections, m_section, &CodeSection::name);
    const CodeSection marked = section == sections.end() ? CodeSection() : *section;
    m_editor->markLines(marked.firstLine, marked.lastLine);
}

} // namespace palanca

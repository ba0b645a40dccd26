#include "panes/code/Navigation.h"

#include "compile/editor/Completion.h"
#include "kit/actions/Actions.h"
#include "kit/look/Widgets.h"
#include "panes/code/FunctionList.h"

#include <QMouseEvent>

#include <algorithm>
#include <utility>

namespace palanca {

Navigation::Navigation(SourceDocument& document, CodeEditor& editor, Actions& actions)
    : QObject(&editor), m_document(document), m_editor(editor), m_actions(actions) {
    editor.viewport()->installEventFilter(this);
    connect(actions.goToDefinition, &QAction::triggered, this,
            [this] { follow(m_editor.offsetOf(m_editor.caret())); });
    connect(actions.goBack, &QAction::triggered, this, &Navigation::goBack);
    connect(actions.listFunctions, &QAction::triggered, this, &Navigation::listFunctions);
    connect(&document, &SourceDocument::changed, this, &Navigation::keepPlaces);
}

bool Navigation::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto mouse = [event]() -> const QMouseEvent& {
        return *static_cast<QMouseEvent*>(event);
    };
    switch (event->type()) {
    case QEvent::MouseMove: {
        if (mouse().buttons() != Qt::NoButton) return m_pressedLink.has_value();
        const bool offers = linkUnder(mouse()).has_value();
        m_editor.offerCursor(this, offers ? std::optional(Qt::PointingHandCursor) : std::nullopt);
        return offers;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_pressedLink = mouse().button() == Qt::LeftButton ? linkUnder(mouse()) : std::nullopt;
        return m_pressedLink.has_value();
    case QEvent::MouseButtonRelease:
        if (!m_pressedLink) return false;
        follow(*std::exchange(m_pressedLink, std::nullopt));
        return true;
    default: return false;
    }
}

std::optional<std::size_t> Navigation::linkUnder(const QMouseEvent& mouse) const {
    const long position = m_editor.positionUnder(mouse.pos());
    if (mouse.modifiers() != Qt::ControlModifier || position < 0) return std::nullopt;
    const QChar letter(int(m_editor.SendScintilla(CodeEditor::SCI_GETCHARAT, position) & 0xFF));
    if (!letter.isLetterOrNumber() && letter != u'_') return std::nullopt;
    const std::size_t offset = m_editor.offsetOf(position);
    const bool leads = definitionAt(m_document.text(), offset) || !apiUsageAt(offset).isEmpty();
    return leads ? std::optional(offset) : std::nullopt;
}

QString Navigation::apiUsageAt(std::size_t offset) const {
    const ApiReference& api = installedApiReference(presentLanguage());
    std::vector<ApiName> meanings = helpAt(m_document.text(), offset, api);
    if (meanings.empty() && offset > 0) meanings = helpAt(m_document.text(), offset - 1, api);
    return meanings.empty() ? QString() : meanings.front().usage;
}

void Navigation::follow(std::size_t offset) {
    if (const std::optional<TextSpan> definition = definitionAt(m_document.text(), offset)) {
        if (offset - definition->offset <= definition->length)
            return m_editor.sayAtCaret(tr("This is where that name is defined."));
        return jump(offset, definition->offset);
    }
    if (const QString usage = apiUsageAt(offset); !usage.isEmpty())
        return emit m_actions.apiEntryWanted(usage);
    m_editor.sayAtCaret(tr("First put the cursor on a name of your code's, or of the game API's."));
}

void Navigation::jump(std::size_t from, std::size_t to) {
    m_places.push_back(from);
    show(to);
}

void Navigation::goBack() {
    if (m_places.empty()) return m_editor.sayAtCaret(tr("There is no place to go back to."));
    const std::size_t place = m_places.back();
    m_places.pop_back();
    show(place);
}

void Navigation::show(std::size_t offset) {
    const long position = m_editor.positionOf(std::min(offset, m_document.text().size()));
    m_editor.reveal(m_editor.lineAtPosition(position));
    m_editor.placeCaret(position);
    m_editor.setFocus();
    emit m_editor.caretPlaced(m_editor.caretLine());
}

void Navigation::listFunctions() {
    auto* list =
        new FunctionList(findFunctions(m_document.text()), m_editor.caretLine(), &m_editor);
    connect(list, &FunctionList::chosen, this,
            [this](std::size_t offset) { jump(m_editor.offsetOf(m_editor.caret()), offset); });
    list->show();
}

/// A place inside the replaced text keeps its distance from the start of that.
void Navigation::keepPlaces(const TextChange& change) {
    for (std::size_t& place : m_places) {
        if (place >= change.offset + change.removed.size())
            place = place + change.inserted.size() - change.removed.size();
        else
            place = std::min(place, change.offset + change.inserted.size());
    }
}

} // namespace palanca

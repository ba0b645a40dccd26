#include "content/game/SourceDocument.h"

namespace palanca {

class SourceDocument::Edit : public QUndoCommand {
public:
    Edit(SourceDocument& document, TextChange change, Gesture gesture)
        : m_document(document), m_change(std::move(change)), m_gesture(gesture) {}

    int id() const override { return int(m_gesture); }
    void redo() override { m_document.apply(m_change); }
    void undo() override { m_document.apply(m_change.reversed()); }

    bool mergeWith(const QUndoCommand* next) override {
        const std::string& after = m_document.text();
        const std::string between =
            static_cast<const Edit*>(next)->m_change.reversed().appliedTo(after);
        m_change = TextChange::between(m_change.reversed().appliedTo(between), after);
        setObsolete(m_change.isEmpty());
        return true;
    }

private:
    SourceDocument& m_document;
    TextChange m_change;
    Gesture m_gesture;
};

SourceDocument::SourceDocument(std::string original, std::string text, QObject* parent)
    : QObject(parent), m_original(std::move(original)),
      m_originalConstants(findConstants(m_original)), m_text(std::move(text)) {
    m_undo.setActiveStack(&m_ownSteps);
    scan();
}

Assignments SourceDocument::tunedAwayFrom() const {
    Assignments originals;
    for (const Constant& now : m_constants)
        if (const Constant* before = originalConstant(now.name);
            before && before->value != now.value)
            originals.push_back({now.name, before->value});
    return originals;
}

void SourceDocument::setText(const std::string& text, Gesture gesture) {
    if (text != m_text)
        undoStack().push(new Edit(*this, TextChange::between(m_text, text), gesture));
}

void SourceDocument::showOther(const std::string& text) { swapTo(text, m_otherSteps); }

void SourceDocument::showOwn(const std::string& text) { swapTo(text, m_ownSteps); }

void SourceDocument::swapTo(const std::string& text, QUndoStack& steps) {
    if (text != m_text) apply(TextChange::between(m_text, text));
    m_otherSteps.clear();
    m_undo.setActiveStack(&steps);
}

void SourceDocument::setValues(const Assignments& values, Gesture gesture) {
    std::string text = m_text;
    // From the end, so that a rewrite does not move the literals still to come.
    for (auto now = m_constants.rbegin(); now != m_constants.rend(); ++now) {
        const auto wanted = std::ranges::find(values, now->name, &Assignment::name);
        if (wanted == values.end() || !now->accepts(wanted->value)) continue;
        // Back at its first value, a number gets its first spelling too: 0.50 rather than 0.5.
        const Constant* first = originalConstant(now->name);
        if (first && first->value == wanted->value && first->value != now->value &&
            first->type == now->type)
            text.replace(now->literal.offset, now->literal.length, m_original,
                         first->literal.offset, first->literal.length);
        else
            text = withValue(text, *now, wanted->value);
    }
    setText(text, gesture);
}

void SourceDocument::apply(const TextChange& change) {
    auto retuned =
        afterRetuning(m_constants, m_text, {change.offset, change.removed.size()}, change.inserted);
    m_text = change.appliedTo(std::move(m_text));
    if (retuned)
        m_constants = std::move(*retuned);
    else
        scan();
    emit changed(change);
}

void SourceDocument::scan() {
    m_constants = m_text == m_original ? m_originalConstants : findConstants(m_text);
    m_sections = findSections(m_text);
}

} // namespace palanca

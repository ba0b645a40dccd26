#pragma once

#include "content/game/TextChange.h"
#include "engine/run/Assignment.h"
#include "syntax/source/Sections.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace palanca {

/// A game's source, with the only undo stack: the editor and the sliders both change it here.
class SourceDocument : public QObject {
    Q_OBJECT

public:
    /// Edits in a row that carry the same gesture are one undo step, such as one drag.
    enum class Gesture : int { None = -1 };

    SourceDocument(std::string original, std::string text, QObject* parent = nullptr);

    const std::string& text() const { return m_text; }
    const std::string& original() const { return m_original; }
    const std::vector<Constant>& constants() const { return m_constants; }
    const std::vector<CodeSection>& sections() const { return m_sections; }
    const Constant* constant(std::string_view name) const { return findByName(m_constants, name); }
    const Constant* originalConstant(std::string_view name) const {
        return findByName(m_originalConstants, name);
    }

    /// The original values of the constants that now differ from them.
    Assignments tunedAwayFrom() const;

    Gesture newGesture() { return Gesture(++m_gestures); }
    void setText(const std::string& text, Gesture gesture = Gesture::None);
    void setValues(const Assignments& values, Gesture gesture = Gesture::None);
    /// Puts another program here, with undo steps of its own: Undo never leads into the first.
    void showOther(const std::string& text);
    /// Takes the text as it was before showOther(), and brings its undo steps back.
    void showOwn(const std::string& text);
    /// Of the program that is here now. To follow it through a swap, connect to undoGroup().
    QUndoStack& undoStack() { return *m_undo.activeStack(); }
    QUndoGroup& undoGroup() { return m_undo; }

signals:
    void changed(const palanca::TextChange& change);

private:
    class Edit;
    void apply(const TextChange& change);
    void swapTo(const std::string& text, QUndoStack& steps);
    void scan();

    const std::string m_original;
    const std::vector<Constant> m_originalConstants;
    std::string m_text;
    std::vector<Constant> m_constants;
    std::vector<CodeSection> m_sections;
    int m_gestures = 0;
    QUndoGroup m_undo;
    QUndoStack m_ownSteps{&m_undo};
    QUndoStack m_otherSteps{&m_undo};
};

} // namespace palanca

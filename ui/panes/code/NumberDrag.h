#pragma once

#include "panes/code/CodeEditor.h"
#include "studio/LiveBuild.h"
#include "syntax/source/WrittenNumber.h"

class QHelpEvent;

namespace palanca {

class Actions;

/// Changes the numbers in the code by Ctrl and a drag, or by keys, and turns them into constants.
class NumberDrag : public QObject {
    Q_OBJECT

public:
    NumberDrag(SourceDocument& document, LiveBuild& build, CodeEditor& editor, Actions& actions);

    bool hasNumberAtCaret() const { return numberAtCaret().has_value(); }

signals:
    void constantMade(const std::string& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One number in one text, and the changes to it that make one undo step.
    struct Hold {
        std::string text;
        WrittenNumber number;
        SourceDocument::Gesture gesture;
        std::int64_t steps = 0;
        std::string written = text;
    };

    std::optional<WrittenNumber> numberUnder(QPoint point) const;
    std::optional<WrittenNumber> numberAtCaret() const;
    std::optional<WrittenNumber> askForNumberAtCaret();
    bool grab(const QMouseEvent& press);
    void drag(const QMouseEvent& move);
    bool explain(const QHelpEvent& hover);
    void nudge(int steps);
    void hold(const WrittenNumber& number);
    void write(std::int64_t steps);
    void makeConstant();

    SourceDocument& m_document;
    LiveBuild& m_build;
    CodeEditor& m_editor;
    Actions& m_actions;
    std::optional<Hold> m_hold;
    std::optional<int> m_grabbedAt; ///< the mouse's x, while its button is down
};

} // namespace palanca

#pragma once

#include "panes/code/CodeEditor.h"
#include "studio/Feedback.h"

namespace palanca {

/// Underlines each mistake in an editor, and explains it in a box under its line.
class LineNotes : public QObject {
    Q_OBJECT

public:
    explicit LineNotes(CodeEditor& editor);

    void show(std::vector<Feedback::Note> notes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restyle();
    void underline(const Feedback::Note& note);
    void writeBoxes();

    CodeEditor& m_editor;
    std::vector<Feedback::Note> m_notes;
    QFont m_font;
    QFont m_codeFont;
    int m_errorIndicator;
    int m_warningIndicator;
    int m_stopMarker;
};

} // namespace palanca

#pragma once

#include "panes/code/CodeEditor.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace palanca {

/// Finds and replaces in an editor, in the text as it is on show.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(SourceDocument& source, CodeEditor& editor, QWidget* parent);

    void open(bool withReplace);
    /// And gives the editor the keyboard.
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        long from;
        long to;
    };

    void layOut();
    void retranslate();
    std::vector<Match> matches() const;
    void selectFrom(long position, bool forwards);
    void step(bool forwards);
    void showMatches();
    void replaceOne();
    void replaceAll();

    CodeEditor& m_editor;
    int m_indicator;
    QLineEdit* m_sought;
    QLabel* m_count;
    QToolButton* m_matchCase;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_close;
    QWidget* m_replaceRow;
    QLineEdit* m_replacement;
    QToolButton* m_replaceOne;
    QToolButton* m_replaceAll;
};

} // namespace palanca

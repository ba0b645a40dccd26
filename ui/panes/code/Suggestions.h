#pragma once

#include "compile/editor/Completion.h"
#include "panes/code/CodeEditor.h"

#include <QLabel>
#include <QListWidget>

namespace palanca {

/// Offers names as the learner types, and explains the API's under the mouse. Tab or Enter takes
/// the selected name. A word that is whole already brings no list, so Enter then ends its line.
class Suggestions : public QWidget {
    Q_OBJECT

public:
    explicit Suggestions(CodeEditor& editor);

    void ask();
    void dismiss();
    /// Empty while it is hidden.
    QStringList names() const;
    /// Gives the value of the name at a position, which a hover then tells before any help.
    void setValueSource(std::function<QString(long)> valueAt) { m_valueAt = std::move(valueAt); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesKey(const QKeyEvent& key);
    void refresh();
    void showChosen();
    void place();
    void accept();
    void showHelp(const QHelpEvent& hover);

    CodeEditor& m_editor;
    std::function<QString(long)> m_valueAt;
    Completion m_completion;
    QListWidget* m_list;
    QLabel* m_usage;
    QLabel* m_help;
    QLabel* m_hint;
    bool m_isWanted = false;
    bool m_keyWrites = false;
};

} // namespace palanca

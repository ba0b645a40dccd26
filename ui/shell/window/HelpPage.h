#pragma once

#include <QDialog>

namespace palanca {

/// A page of the manual, in a window of its own so that it can sit beside the code.
class HelpPage : public QDialog {
    Q_OBJECT

public:
    /// Shows docs/NAME.LANGUAGE.md, under the title of the action that opens it.
    HelpPage(const QString& name, QAction* action, QWidget* parent);

    /// Selects these words in the list item that explains them, and scrolls to it.
    void showEntry(const QString& usage);
};

} // namespace palanca

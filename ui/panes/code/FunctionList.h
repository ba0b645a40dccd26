#pragma once

#include "syntax/source/Definitions.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace palanca {

/// A popup over the editor with the file's functions, which typing narrows down. It deletes itself.
class FunctionList : public QWidget {
    Q_OBJECT

public:
    /// It starts on the function that holds `line`.
    FunctionList(std::vector<DefinedFunction> functions, int line, QWidget* editor);

signals:
    void chosen(std::size_t offset);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();
    void choose();

    std::vector<DefinedFunction> m_functions;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace palanca

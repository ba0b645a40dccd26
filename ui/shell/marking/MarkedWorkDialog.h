#pragma once

#include "course/marking/MarkedWork.h"

#include <QDialog>

class QLabel;

namespace palanca {

class CommentedCode;

/// Shows a learner their marks, and the teacher's comments beside the code that was handed in. It
/// runs nothing and stores nothing, and deletes itself when closed.
class MarkedWorkDialog : public QDialog {
    Q_OBJECT

public:
    MarkedWorkDialog(MarkedWork work, QWidget* parent);

private:
    void showComment(std::size_t game, int line);

    MarkedWork m_work;
    std::optional<std::size_t> m_shown;
    QLabel* m_caption;
    CommentedCode* m_code;
};

} // namespace palanca

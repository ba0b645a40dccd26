#pragma once

#include "system/Result.h"

#include <QMessageBox>

namespace palanca {

/// Asks what to do about work that cannot be saved. Neither Enter nor Escape lets it go.
class UnsavedDialog : public QMessageBox {
    Q_OBJECT

public:
    enum class Answer { Cancel, TryAgain, Elsewhere, GoOn };

    /// `goOn` is the text of the button that does without saving.
    UnsavedDialog(const Error& why, const QString& goOn, QWidget* parent);

    void offerAnotherFolder();
    Answer ask();

private:
    QPushButton* m_tryAgain;
    QPushButton* m_goOn;
    QPushButton* m_elsewhere = nullptr;
};

} // namespace palanca

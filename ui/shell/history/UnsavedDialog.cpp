#include "shell/history/UnsavedDialog.h"

#include <QPushButton>

namespace palanca {

UnsavedDialog::UnsavedDialog(const Error& why, const QString& goOn, QWidget* parent)
    : QMessageBox(Warning, tr("Your work is not saved"),
                  tr("Some of your work is not saved.") + "\n\n" + why.message, Cancel, parent),
      m_tryAgain(addButton(tr("Try again"), AcceptRole)), m_goOn(addButton(goOn, DestructiveRole)) {
    setTextFormat(Qt::PlainText);
    setDefaultButton(m_tryAgain);
    m_tryAgain->setObjectName("tryAgain");
    m_goOn->setObjectName("goOn");
}

void UnsavedDialog::offerAnotherFolder() {
    m_elsewhere = addButton(tr("Save in another folder…"), AcceptRole);
}

UnsavedDialog::Answer UnsavedDialog::ask() {
    exec();
    if (clickedButton() == m_tryAgain) return Answer::TryAgain;
    if (clickedButton() == m_goOn) return Answer::GoOn;
    return m_elsewhere && clickedButton() == m_elsewhere ? Answer::Elsewhere : Answer::Cancel;
}

} // namespace palanca

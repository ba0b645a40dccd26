#pragma once

#include "course/sending/SetWorkDraft.h"
#include "system/Background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace palanca {

class OfferTree;
class PointsBox;

/// Where a teacher makes an assignment. It deletes itself when closed.
class SetWorkDialog : public QDialog {
    Q_OBJECT

public:
    explicit SetWorkDialog(QWidget* parent);

signals:
    void saved(const QString& path, const palanca::SetWork& work);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QPushButton* addButton(const char* name, const QString& text, void (SetWorkDialog::*action)());
    void layOut();
    void showDraft(const SetWorkDraft& draft);
    SetWorkDraft presentDraft() const;
    void chooseLesson();
    void addLessons(const QString& path);
    void chooseSaved();
    void chooseWhereToSave();
    void save(const SetWork& work, const QString& path);

    SetWorkDraft m_draft;
    QLineEdit* m_title;
    QPlainTextEdit* m_note;
    OfferTree* m_offers;
    QCheckBox* m_ownGame;
    QComboBox* m_solutions;
    PointsBox* m_attempts;
    QLabel* m_status;
    Background m_background;
};

} // namespace palanca

#pragma once

#include "course/web/WebPage.h"

#include <QDialog>
#include <QThread>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace palanca {

/// File › Share as a web page. It builds from the moment that it opens.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(WebGame game, const QString& learner, QWidget* parent);
    ~ShareDialog() override;

    /// Not while the file is being written.
    void reject() override;

signals:
    void saved(const QString& path);

private:
    void onBuilt(const BuildResult& build);
    QString firstPath(const QString& suffix) const;
    void chooseFile(const QString& proposed);
    void save(const QString& path);
    void tell(const QString& text, bool canSave);

    WebGame m_game;
    Builder m_builder;
    BuildResult m_build;
    std::unique_ptr<QThread> m_writer;
    Failure m_failure;
    QCheckBox* m_lesson;
    QCheckBox* m_signed;
    QLineEdit* m_name;
    QLabel* m_status;
    QPushButton* m_page;
    QPushButton* m_zip;
};

} // namespace palanca

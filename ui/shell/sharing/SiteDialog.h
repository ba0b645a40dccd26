#pragma once

#include <QDialog>
#include <QProcess>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace palanca {

/// Class › Make a web site. It runs `palanca export`, which ends if the dialog is closed.
class SiteDialog : public QDialog {
    Q_OBJECT

public:
    explicit SiteDialog(QWidget* parent);
    ~SiteDialog() override;

    /// Into a new folder inside `place`. With no download, the five lessons.
    void write(const QString& place, const QString& download);

private:
    void choosePlace(const QString& download);
    /// Asks, where there is no sandbox.
    bool isTrusted();
    void finish(bool isWhole);

    QProcess m_export;
    QString m_folder;
    QWidget* m_choices;
    QCheckBox* m_names;
    QPlainTextEdit* m_log;
    QPushButton* m_open;
};

} // namespace palanca

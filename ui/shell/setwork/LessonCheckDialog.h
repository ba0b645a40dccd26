#pragma once

#include <QDialog>
#include <QProcess>

class QLabel;
class QProgressBar;

namespace palanca {

class Prose;

/// `palanca lesson` in the window. It calls that very command, which a proof can then be stopped
/// with. It runs the folder's code only when asked to, and deletes itself when closed.
class LessonCheckDialog : public QDialog {
    Q_OBJECT

public:
    LessonCheckDialog(const QString& path, QWidget* parent);
    ~LessonCheckDialog() override;

private:
    void layOut();
    void start(bool proves);
    void stop();
    void showOutput();
    void showEnding();

    QString m_path;
    bool m_proves = false;
    QProcess m_command;
    QByteArray m_outline;
    QByteArray m_mistakes;
    Prose* m_page;
    QLabel* m_status;
    QProgressBar* m_progress;
};

} // namespace palanca

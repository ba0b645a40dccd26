#pragma once

#include <QDialog>
#include <QProcess>

namespace palanca {

/// Runs `palanca doctor`, and shows its report to be copied.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    DoctorDialog(const QString& workspaceFolder, QWidget* parent);
    ~DoctorDialog() override;

private:
    QProcess m_doctor;
    QByteArray m_report;
};

} // namespace palanca

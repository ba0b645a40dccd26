#pragma once

#include <QDialog>

#include <string>

class QLineEdit;

namespace palanca {

/// Asks what to call a new constant, and takes only a name that is free in the source.
class ConstantNameDialog : public QDialog {
    Q_OBJECT

public:
    ConstantNameDialog(std::string source, const std::string& suggestion, QWidget* parent);

    std::string name() const;

private:
    /// Empty for a good name.
    QString objection() const;

    std::string m_source;
    QLineEdit* m_name;
};

} // namespace palanca

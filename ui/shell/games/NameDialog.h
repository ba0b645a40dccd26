#pragma once

#include "content/game/GameFolder.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace palanca {

/// Asks for a game's name, and for a new one, what it starts from.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `models` it renames. The first of them is the template.
    NameDialog(const QString& name, const std::vector<GameFolder>& models, QWidget* parent);

    QString name() const;
    int model() const;

private:
    QLineEdit* m_name;
    QComboBox* m_model = nullptr;
};

} // namespace palanca

#pragma once

#include "content/game/GameFolder.h"

#include <QDialog>

#include <functional>

class QBoxLayout;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace palanca {

/// Asks for a game's name, and for a new one, what it starts from.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` is what its button says.
    NameDialog(const QString& title, const QString& action, const QString& name, QWidget* parent);

    /// The chosen one shows its card, with a picture if it `mayRun`.
    void offer(const std::vector<GameFolder>& models,
               const std::function<bool(const GameFolder&)>& mayRun);

    QString name() const;
    int model() const;

private:
    void addField(const QString& title, QWidget* field);

    QLineEdit* m_name;
    QListWidget* m_models = nullptr;
    QPushButton* m_go = nullptr;
    QBoxLayout* m_columns;
    QBoxLayout* m_fields;
};

} // namespace palanca

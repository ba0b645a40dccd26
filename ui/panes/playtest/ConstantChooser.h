#pragma once

#include "engine/playtest/Axis.h"
#include "kit/controls/ConstantRow.h"
#include "studio/OpenGame.h"

#include <QComboBox>

namespace palanca {

/// Any one of the game's constants with its slider, since the Tune panel is out of sight. It is
/// also the constant that a sweep or an aim varies.
class ConstantChooser : public QWidget {
    Q_OBJECT

public:
    ConstantChooser(OpenGame& game, QWidget* parent);

    /// Nothing if the game has no constants.
    std::optional<Axis> axis() const;
    /// As its slider would.
    void setValue(double value);

signals:
    void chosen();
    void keyboardReleased();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listConstants();
    void showRow();

    OpenGame& m_game;
    QComboBox* m_names;
    ConstantRow* m_row = nullptr;
    Constant m_shown; ///< as the row was made for it
};

} // namespace palanca

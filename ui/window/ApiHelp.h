#pragma once

#include <QDialog>

namespace palanca {

/// The page on the game API, in a window of its own so that it can sit beside the code.
class ApiHelp : public QDialog {
    Q_OBJECT

public:
    explicit ApiHelp(QWidget* parent);
};

} // namespace palanca

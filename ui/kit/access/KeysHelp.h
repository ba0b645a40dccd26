#pragma once

#include <QDialog>

class QMenuBar;

namespace palanca {

/// Lists the shortcuts. It reads them from the menus, so it cannot fall behind.
class KeysHelp : public QDialog {
    Q_OBJECT

public:
    KeysHelp(const QMenuBar& menus, QWidget* parent);

private:
    static QString keysOfNoMenu();
};

} // namespace palanca

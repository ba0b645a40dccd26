#pragma once

#include "compile/editor/Printout.h"
#include "studio/OpenGame.h"

#include <QPlainTextEdit>

namespace palanca {

/// What the game prints. It appears with the first words; once closed, it stays so until the code
/// changes or a new run starts.
class Console : public QWidget {
    Q_OBJECT

public:
    Console(OpenGame& game, QWidget* parent);

    QString text() const { return m_box->toPlainText(); }

private:
    void onPrinted(const QByteArray& bytes);
    void showPrintout();
    void dismiss();

    Printout m_printout;
    QPlainTextEdit* m_box;
    QTimer m_redraw;
    bool m_dismissed = false;
};

} // namespace palanca

#pragma once

#include <QPointer>
#include <QWidget>

namespace palanca {

/// Draws a ring on whichever control was reached by keyboard, in any window, so that no control
/// has to show it by a change of colour. A click brings none.
class FocusRing : public QObject {
public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget& widget, Qt::FocusReason reason);

    QPointer<QWidget> m_ring; ///< a child of the control, so it scrolls and ends with it
};

} // namespace palanca

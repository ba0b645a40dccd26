#include "kit/access/FocusRing.h"

#include "kit/look/Theme.h"
#include "kit/viewport/Viewport.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace palanca {
namespace {

class RingOverlay : public QWidget {
public:
    explicit RingOverlay(QWidget* control) : QWidget(control) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(control->size());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!parentWidget()->hasFocus()) return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::present().text, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
    }
};

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    const bool isRinged = m_ring && watched == m_ring->parent();
    if (isRinged && (event->type() == QEvent::Resize || event->type() == QEvent::FocusOut)) {
        m_ring->resize(m_ring->parentWidget()->size());
        m_ring->update();
    }
    if (event->type() == QEvent::FocusIn && watched == QApplication::focusWidget() && !isRinged)
        follow(*QApplication::focusWidget(), static_cast<QFocusEvent*>(event)->reason());
    return false;
}

void FocusRing::follow(QWidget& widget, Qt::FocusReason reason) {
    if (m_ring) m_ring->deleteLater();
    const bool byKeyboard = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                            reason == Qt::ShortcutFocusReason;
    // Nothing can lie over the game, which has a frame of its own and says so in words.
    m_ring = byKeyboard && !qobject_cast<Viewport*>(&widget) ? new RingOverlay(&widget) : nullptr;
}

} // namespace palanca

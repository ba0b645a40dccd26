#include "kit/access/Splitter.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QKeyEvent>

namespace palanca {
namespace {

class KeyboardDivider : public QSplitterHandle {
public:
    explicit KeyboardDivider(QSplitter* splitter)
        : QSplitterHandle(splitter->orientation(), splitter) {
        setFocusPolicy(Qt::TabFocus);
        followLanguage(this, [this] {
            setAccessibleName(Splitter::tr("Divider between panes"));
            setAccessibleDescription(Splitter::tr("The arrows move it."));
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int place = orientation() == Qt::Horizontal ? x() : y();
        switch (event->key()) {
        case Qt::Key_Left:
        case Qt::Key_Up: return moveSplitter(place - zoomed(24));
        case Qt::Key_Right:
        case Qt::Key_Down: return moveSplitter(place + zoomed(24));
        default: return event->ignore();
        }
    }
};

} // namespace

QSplitterHandle* Splitter::createHandle() { return new KeyboardDivider(this); }

} // namespace palanca

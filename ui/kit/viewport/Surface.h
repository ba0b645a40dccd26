#pragma once

#include "runtime/wire/DrawList.h"

#include <QWidget>

namespace palanca {

class PictureStore;

/// Shows a draw list: through OpenGL as soon as that is ready, and through QPainter until then or
/// where it does not work. It takes no input: clicks, touches and keys go to the widget that holds
/// it.
class Surface : public QWidget {
    Q_OBJECT

public:
    Surface(PictureStore& pictures, QWidget* parent);
    ~Surface() override;

    void present(DrawList list);
    const DrawList& list() const { return m_list; }
    bool usesOpenGl() const { return m_window != nullptr; }

signals:
    void drawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class GlWindow;
    void takeUpOpenGl();
    void dropOpenGl();

    PictureStore& m_pictures;
    DrawList m_list;
    GlWindow* m_window = nullptr;
    QWidget* m_container = nullptr;
};

} // namespace palanca

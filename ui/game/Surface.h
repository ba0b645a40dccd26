#pragma once

#include "wire/DrawList.h"

#include <QWidget>

namespace palanca {

class PictureStore;

/// Shows a draw list, through OpenGL where that works and through QPainter elsewhere. It takes no
/// input: clicks, touches and keys all go to the widget that holds it.
class Surface : public QWidget {
    Q_OBJECT

public:
    Surface(PictureStore& pictures, QWidget* parent);
    ~Surface() override;

    void present(DrawList list);
    const DrawList& list() const { return m_list; }
    bool usesOpenGl() const { return m_window != nullptr; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class GlWindow;
    void dropOpenGl();

    PictureStore& m_pictures;
    DrawList m_list;
    GlWindow* m_window = nullptr;
    QWidget* m_container = nullptr;
};

} // namespace palanca

#pragma once

#include "engine/render/BackgroundPainter.h"
#include "runtime/wire/DrawList.h"

#include <QWidget>

namespace palanca {

class GlWindow;
class PictureStore;

/// Shows a draw list: through OpenGL as soon as that is ready, and through QPainter until then or
/// where it does not work. Both draw on other threads, and skip to the latest list. It takes no
/// input: clicks, touches and keys go to the widget that holds it.
class Surface : public QWidget {
    Q_OBJECT

public:
    /// The store must outlive this.
    Surface(PictureStore& pictures, QWidget* parent);
    ~Surface() override;

    void present(DrawList list);
    const DrawList& list() const { return *m_list; }
    /// The screen does not show list() yet.
    bool isDrawing() const;

signals:
    void drawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintInBackground();
    void takeUpOpenGl();
    void dropOpenGl();

    PictureStore& m_pictures;
    std::shared_ptr<const DrawList> m_list = std::make_shared<DrawList>();
    BackgroundPainter m_painter;
    qint64 m_shownImage = 0;
    GlWindow* m_window = nullptr;
    QWidget* m_container = nullptr;
};

} // namespace palanca

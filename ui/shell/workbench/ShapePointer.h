#pragma once

#include "engine/render/Picker.h"
#include "kit/viewport/Viewport.h"
#include "panes/code/CodePane.h"

namespace palanca {

/// In a paused game, marks the line that drew the shape under the mouse, and goes there on a click.
/// Page Up and Page Down walk through the lines that drew the picture.
class ShapePointer : public QObject {
    Q_OBJECT

public:
    ShapePointer(OpenGame& game, Viewport& viewport, CodePane& code, QObject* parent);

    /// The marked line of the document, or 0.
    int line() const { return m_line; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isActive() const;
    void pointAt(std::optional<QPointF> inWidget);
    bool click(QPointF inWidget);
    bool walk(int key);
    void mark(int builtLine);
    void draw(Sketch& sketch);

    OpenGame& m_game;
    Viewport& m_viewport;
    CodePane& m_code;
    Picker m_picker;
    int m_marker;
    std::optional<QPointF> m_mouse;
    int m_builtLine = 0; ///< as shapes count them
    int m_line = 0;
    bool m_wasPlaying = false;
    std::optional<Tick> m_leftAt; ///< paused there by leaving the window, and not in order to look
};

} // namespace palanca

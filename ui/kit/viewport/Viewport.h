#pragma once

#include "engine/render/PictureStore.h"
#include "engine/run/Session.h"
#include "kit/look/Pacer.h"
#include "kit/viewport/Surface.h"
#include "kit/viewport/TouchButtons.h"

#include <functional>
#include <optional>

class QTouchEvent;

namespace palanca {

/// Shows a session's frames, and gives it the keyboard, the mouse and touches.
class Viewport : public QWidget {
    Q_OBJECT

public:
    using Layer = std::function<void(Sketch&)>;

    Viewport(Session& session, QWidget* parent);
    ~Viewport() override;

    PictureStore& pictures() { return m_pictures; }
    const Surface& surface() const { return *m_surface; }

    /// Something to draw over every frame, under the layers before it. Call refresh() when it has
    /// changed by itself.
    void addLayer(Layer layer) { m_layers.insert(m_layers.begin(), std::move(layer)); }
    void refresh();
    /// For a layer, as it draws: a click or a tap there triggers the action, and nothing else.
    void addButton(const QRectF& inGame, QAction* action) {
        m_buttons.emplace_back(inGame, action);
    }
    QAction* buttonAt(QPointF inWidget) const;

    /// Shown in place of the session's picture, for as long as there is one.
    void setStandIn(std::optional<DrawList> picture);

    /// None hides them.
    void setTouchKeys(std::vector<GameKey> keys);
    /// Lets dead keys and input methods write, if that game reads what is typed. For any other they
    /// would only swallow keys, or bring up a keyboard on a touch screen.
    void allowTypingFor(std::string_view source);
    /// The frame that lights up while the game has the keyboard.
    void setFramed(bool framed);

    QPointF toGame(QPointF inWidget) const;

signals:
    void touched();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showFrame();
    void onTouch(QTouchEvent* event);
    bool pressButton(QPointF inWidget);
    bool wake();
    void type(const QString& text);
    void aimAt(QPointF inWidget);
    void holdButtons(std::set<GameKey> keys);
    TouchButtons touchButtons() const;
    QRectF gameArea() const;

    Session& m_session;
    PictureStore m_pictures;
    Surface* m_surface;
    Pacer m_pacer{std::chrono::milliseconds(30), [this] { showFrame(); }};
    std::optional<DrawList> m_standIn;
    std::vector<Layer> m_layers;
    std::vector<std::pair<QRectF, QAction*>> m_buttons;
    std::vector<GameKey> m_touchKeys;
    std::set<GameKey> m_heldButtons;
    std::set<int> m_tappingFingers; ///< those that came down on the game and not on a button
    int m_wheelAngle = 0;           ///< a touchpad turns it by less than a notch
    bool m_framed = true;
};

} // namespace palanca

#include "rig/Person.h"

#include "rig/Timing.h"

#include <QtEndian>

#include <xcb/xtest.h>

#include <thread>

namespace palanca::benchmark {

Person::Person() : m_connection(xcb_connect(nullptr, nullptr)) {
    if (xcb_connection_has_error(m_connection)) giveUp("There is no X server.");
    m_root = xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root;
}

Person::~Person() {
    std::free(xcb_get_input_focus_reply(m_connection, xcb_get_input_focus(m_connection), nullptr));
    xcb_disconnect(m_connection); // after a round trip, or the last event could be dropped
}

void Person::moveMouse(QPoint onScreen) { send(XCB_MOTION_NOTIFY, 0, onScreen); }

void Person::setButton(bool down) { send(down ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, 1); }

void Person::setKey(bool down) {
    constexpr int keycodeOfQ = 24;
    send(down ? XCB_KEY_PRESS : XCB_KEY_RELEASE, keycodeOfQ);
}

void Person::send(int type, int detail, QPoint place) {
    xcb_test_fake_input(m_connection, std::uint8_t(type), std::uint8_t(detail), XCB_CURRENT_TIME,
                        m_root, std::int16_t(place.x()), std::int16_t(place.y()), 0);
    xcb_flush(m_connection);
}

QRgb Person::look(QPoint onScreen) {
    const auto asked =
        xcb_get_image(m_connection, XCB_IMAGE_FORMAT_Z_PIXMAP, m_root, std::int16_t(onScreen.x()),
                      std::int16_t(onScreen.y()), 1, 1, ~0U);
    const QScopedPointer<xcb_get_image_reply_t, QScopedPointerPodDeleter> image(
        xcb_get_image_reply(m_connection, asked, nullptr));
    if (!image) giveUp("The screen cannot be read.");
    return qFromUnaligned<QRgb>(xcb_get_image_data(image.get())) | qRgb(0, 0, 0);
}

void Person::watch(QPoint onScreen, const std::function<bool(QRgb)>& isAwaited) {
    const double start = now();
    while (!isAwaited(look(onScreen))) {
        if (now() - start > 30'000) giveUp("The screen did not change in 30 seconds.");
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
}

} // namespace palanca::benchmark

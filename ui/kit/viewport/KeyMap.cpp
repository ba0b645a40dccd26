#include "kit/viewport/KeyMap.h"

#include <QKeyEvent>

namespace palanca {
namespace {

/// The scan codes of X11 and Wayland.
std::optional<GameKey> keyAtScanCode(quint32 code) {
    if (code >= 10 && code <= 19) return digitKey(int(code - 9) % 10);
    struct Row {
        quint32 first;
        std::string_view letters;
    };
    for (const Row row : {Row{24, "qwertyuiop"}, Row{38, "asdfghjkl"}, Row{52, "zxcvbnm"}})
        if (code >= row.first && code - row.first < row.letters.size())
            return letterKey(row.letters[code - row.first]);
    return std::nullopt;
}

} // namespace

std::optional<GameKey> gameKeyFor(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left: return GameKey::Left;
    case Qt::Key_Right: return GameKey::Right;
    case Qt::Key_Up: return GameKey::Up;
    case Qt::Key_Down: return GameKey::Down;
    case Qt::Key_Space: return GameKey::Space;
    case Qt::Key_Return:
    case Qt::Key_Enter: return GameKey::Enter;
    case Qt::Key_Backspace: return GameKey::Backspace;
    default: break;
    }
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
        return digitKey(event.key() - Qt::Key_0);
    if (event.nativeScanCode() != 0) return keyAtScanCode(event.nativeScanCode());
    if (event.key() < Qt::Key_A || event.key() > Qt::Key_Z) return std::nullopt;
    return letterKey(char('a' + event.key() - Qt::Key_A));
}

} // namespace palanca

#pragma once

#include <QColor>
#include <QFont>

namespace palanca {

/// The program's colours. Text colours keep a contrast of 4.5 to 1 on `pane`.
struct Theme {
    QColor window, pane, raised, border;
    QColor text, muted;
    QColor accent, onAccent, accentWash;
    QColor error, errorWash, warning, warningWash, success;
    QColor keyword, type, number, string, comment;

    static const Theme& light();
    static const Theme& dark();
    /// Whichever was last applied.
    static const Theme& present();

    /// To the whole application. Each step of `zoom` makes text a tenth larger.
    void apply(int zoom) const;
};

/// Both follow the zoom; `pixels` is the size at none.
QFont readingFont(double pixels);
QFont codeFont(double pixels);
int zoomed(double pixels);

} // namespace palanca

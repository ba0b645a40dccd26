#include "kit/look/Theme.h"

#include "kit/look/Icons.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>

namespace palanca {
namespace {

constexpr double interfacePixels = 13;

/// A menu bar makes a button for the menus that do not fit. Fusion reads its icon from a file,
/// which loads every image plugin, and that is a twentieth of the start.
class ProgramStyle : public QProxyStyle {
public:
    ProgramStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        return icon == SP_ToolBarHorizontalExtensionButton
                   ? themedIcon("down")
                   : QProxyStyle::standardIcon(icon, option, widget);
    }
};

QPalette paletteFor(const Theme& theme) {
    QPalette palette(theme.raised, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, QColor(128, 130, 136));
    }
    palette.setColor(QPalette::Base, theme.pane);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::ToolTipBase, theme.pane);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// The style sheet names colours as @accent, and sizes that follow the zoom as @13px.
QString styleSheetFor(const Theme& theme) {
    const QHash<QString, QColor> colours = {{"window", theme.window},
                                            {"pane", theme.pane},
                                            {"raised", theme.raised},
                                            {"border", theme.border},
                                            {"text", theme.text},
                                            {"muted", theme.muted},
                                            {"accent", theme.accent},
                                            {"onAccent", theme.onAccent},
                                            {"accentWash", theme.accentWash},
                                            {"error", theme.error},
                                            {"errorWash", theme.errorWash},
                                            {"warning", theme.warning},
                                            {"warningWash", theme.warningWash},
                                            {"success", theme.success}};
    QFile file(":/look/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    static const QRegularExpression placeholder(R"(@(?:(\d+)px|(\w+)))");
    for (auto found = placeholder.match(sheet); found.hasMatch();
         found = placeholder.match(sheet, found.capturedStart()))
        sheet.replace(found.capturedStart(), found.capturedLength(),
                      found.captured(1).isEmpty()
                          ? colours[found.captured(2)].name()
                          : QString("%1px").arg(zoomed(found.captured(1).toInt())));
    return sheet;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.window = 0xf0eeea,
                             .pane = 0xffffff,
                             .raised = 0xf4f2ee,
                             .border = 0xdcd8d1,
                             .text = 0x22242a,
                             .muted = 0x646872,
                             .accent = 0xc2410c,
                             .onAccent = 0xffffff,
                             .accentWash = 0xfff3ea,
                             .error = 0xb91c1c,
                             .errorWash = 0xfdecec,
                             .warning = 0x8a5a00,
                             .warningWash = 0xfdf4d7,
                             .success = 0x15753a,
                             .keyword = 0x8034b8,
                             .type = 0x0b6a86,
                             .number = 0xb43d0b,
                             .string = 0x1c7340,
                             .comment = 0x656b76};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.window = 0x131419,
                             .pane = 0x1d1f26,
                             .raised = 0x292c35,
                             .border = 0x353945,
                             .text = 0xe8e9ed,
                             .muted = 0x9ea3b0,
                             .accent = 0xff8f52,
                             .onAccent = 0x241004,
                             .accentWash = 0x2e2624,
                             .error = 0xff8a8a,
                             .errorWash = 0x3d2227,
                             .warning = 0xf2c55c,
                             .warningWash = 0x38311e,
                             .success = 0x6fd394,
                             .keyword = 0xc9a0f5,
                             .type = 0x6cc9e3,
                             .number = 0xffa572,
                             .string = 0x93d39c,
                             .comment = 0x979dab};
    return theme;
}

const Theme& Theme::present() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

void Theme::apply(int zoom) const {
    QFont font({"Inter", "sans-serif"});
    font.setPixelSize(qRound(interfacePixels * (1 + zoom / 10.0)));
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (!isFirst && &present() == this && font.pixelSize() == QApplication::font().pixelSize())
        return;
    if (isFirst) QApplication::setStyle(new ProgramStyle);
    QApplication::setFont(font);
    QApplication::setPalette(paletteFor(*this));
    qApp->setStyleSheet(styleSheetFor(*this));
}

int zoomed(double pixels) {
    return qRound(pixels * std::max(QApplication::font().pixelSize(), 9) / interfacePixels);
}

QFont readingFont(double pixels) {
    QFont font = QApplication::font();
    font.setPixelSize(zoomed(pixels));
    return font;
}

QFont codeFont(double pixels) {
    // A font with no ligatures: a beginner must see `!=` as the two characters to type.
    QFont font({"Hack", "DejaVu Sans Mono", "monospace"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(zoomed(pixels));
    return font;
}

} // namespace palanca

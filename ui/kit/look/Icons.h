#pragma once

#include <QIcon>
#include <QPalette>

namespace palanca {

/// One of look/icons/, drawn in the colour that the role has at the time, so it follows the theme.
QIcon themedIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);

/// For windows' title bars, and the About box.
QIcon programIcon();

/// SVG text with its `currentColor` made real, which QtSvg cannot be told from outside.
QByteArray withCurrentColor(QByteArray svg, const QColor& color);

} // namespace palanca

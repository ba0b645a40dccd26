#pragma once

#include <QString>

/// Where the program's own files are: always relative to the executable.
namespace palanca::installation {

QString program();
QString player();
QString symbolReader();
QString shared(const QString& name); ///< "games", "api", "built", "docs", "translations"
QString openGlTrial();

} // namespace palanca::installation

#pragma once

#include <QString>

/// Where the program's own files are: always relative to the executable.
namespace palanca::installation {

QString program();
QString player();
QString symbolReader();
QString shared(const QString& name); ///< "games", "api", "built", "docs", "translations"
QString openGlTrial();
/// What a package brings to a computer that may lack it: "compiler", "fonts", "libraries".
QString bundled(const QString& name);
/// A compiler or one of its tools: the bundled one, or else the computer's. Empty if there is none.
QString tool(const QString& name);

} // namespace palanca::installation

#pragma once

#include <QStringList>

#include <string>

namespace palanca {

/// The Markdown with a block of the program's code in place of each line such as
/// `[The code](listing:SPEED,update)`.
QString withListings(const QString& markdown, const std::string& program);

/// The names in such lines that the program does not define.
QStringList unknownInListings(const QString& markdown, const std::string& program);

} // namespace palanca

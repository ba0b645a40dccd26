#pragma once

#include <QString>

namespace palanca {

/// A person's or a game's name as the name of a file, on any system.
QString asFileName(const QString& name);

/// `name` itself for 1, and otherwise with the number after it: for finding a name that is free.
QString numberedName(const QString& name, QChar separator, int number);

} // namespace palanca

#pragma once

#include "runtime/wire/Language.h"

#include <QString>

#include <string>
#include <vector>

namespace palanca {

/// One name that a game can use.
struct ApiName {
    std::string owner; ///< "canvas" for `canvas.box`, "Wave" for `Wave::Saw`; empty for a global
    std::string name;
    QString usage; ///< such as "canvas.box(box, paint)"
    QString help;
};

using ApiReference = std::vector<ApiName>;

/// Each list item of the form "- `usage`, `usage`: help".
ApiReference parseApiReference(const QString& markdown);
/// From the page that ships with the program; empty if that cannot be read.
const ApiReference& installedApiReference(Language language);

} // namespace palanca

#pragma once

#include "content/game/GameFolder.h"

#include <QJsonObject>

namespace palanca {

/// The folder's lesson beside that code, as the `LessonData` of web/types.d.ts.
Result<QJsonObject> lessonForPage(const GameFolder& folder, const std::string& source);

} // namespace palanca

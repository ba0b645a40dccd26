#pragma once

#include <QString>

namespace palanca {

/// Markdown that shows as this very text, on one line, whatever signs it has.
QString asMarkdownText(const QString& text);

} // namespace palanca

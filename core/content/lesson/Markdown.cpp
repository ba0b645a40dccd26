#include "content/lesson/Markdown.h"

#include <QRegularExpression>

namespace palanca {

QString asMarkdownText(const QString& text) {
    static const QRegularExpression punctuation(R"(([!-/:-@\[-`{-~]))");
    return text.simplified().replace(punctuation, R"(\\1)");
}

} // namespace palanca

#include "compile/mistakes/Code.h"

#include <algorithm>

namespace palanca::mistakes {

QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

Problem Code::problem(Problem::Kind kind, Index i, const QStringList& details) const {
    return problem(kind, span(i, i), details);
}

Problem Code::problem(Problem::Kind kind, TextSpan span, const QStringList& details) const {
    if (span.length == 0) // the file has no code at all
        span = {0, std::min(source().size(), std::max<std::size_t>(1, source().find('\n')))};
    const int line = 1 + int(std::ranges::count(source().substr(0, span.offset), '\n'));
    return {.line = line, .span = span, .kind = kind, .details = details};
}

Problem::Fix Code::insertAfter(Index i, std::string text) const {
    return {{(*this)[i].end(), 0}, std::move(text)};
}

} // namespace palanca::mistakes

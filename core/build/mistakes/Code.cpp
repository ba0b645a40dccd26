#include "build/mistakes/Code.h"

#include <algorithm>
#include <array>

namespace palanca::mistakes {
namespace {

std::vector<Token> withOperatorsJoined(const std::vector<Token>& tokens) {
    std::vector<Token> joined;
    for (const Token& token : tokens) {
        if (!joined.empty() && joined.back().end() == token.offset) {
            Token both = joined.back();
            both.text = {both.text.data(), both.text.size() + token.text.size()};
            if (among(both, "== != <= >= += -= *= /= %= &= |= ^= && || ++ -- -> :: << <<=")) {
                joined.back() = both;
                continue;
            }
        }
        joined.push_back(token);
    }
    return joined;
}

int widthOf(std::string_view text) {
    int width = 0;
    for (const char c : text) width += c == '\t' ? 4 : (c & 0xC0) == 0x80 ? 0 : 1;
    return width;
}

} // namespace

bool among(const Token& token, std::string_view spellings) {
    for (std::size_t from = 0; from < spellings.size();) {
        const std::size_t to = std::min(spellings.find(' ', from), spellings.size());
        if (token == spellings.substr(from, to - from)) return true;
        from = to + 1;
    }
    return false;
}

QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

Code::Code(std::string_view source)
    : m_source(source), m_tokens(withOperatorsJoined(codeTokens(tokenize(source)))),
      m_links(m_tokens.size()), m_declarations(findDeclarations(m_tokens)) {
    linkBrackets();
}

/// Each kind of bracket pairs up by itself, so that a lost one leaves the other kinds in order.
void Code::linkBrackets() {
    std::array<std::vector<Index>, 3> open;
    Index around = none;
    for (Index i = 0; i < size(); i++) {
        m_links[i].parent = around;
        if (m_tokens[i].text.size() != 1) continue;
        const std::size_t bracket = std::string_view("([{)]}").find(m_tokens[i].text);
        if (bracket == std::string_view::npos) continue;
        std::vector<Index>& stack = open.at(bracket % 3);
        if (bracket < 3) {
            m_links[i].isBlock = m_tokens[i] == "{" && opensBlock(i);
            stack.push_back(i);
            around = i;
        } else if (!stack.empty()) {
            m_links[i].partner = stack.back();
            m_links[stack.back()].partner = i;
            m_links[i].parent = around = parent(stack.back());
            stack.pop_back();
        }
    }
}

const Token& Code::operator[](Index i) const {
    static const Token nothing{.line = 0};
    return i >= 0 && i < size() ? m_tokens[i] : nothing;
}

Index Code::at(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(m_tokens, offset, {}, &Token::offset);
    return std::max(0, Index(after - m_tokens.begin()) - 1);
}

Index Code::at(int line, int column) const {
    Index i = Index(std::ranges::lower_bound(m_tokens, line, {}, &Token::line) - m_tokens.begin());
    if (i == size()) return i - 1;
    const std::size_t offset = m_source.rfind('\n', m_tokens[i].offset) + std::size_t(column);
    while (!endsLine(i) && m_tokens[i + 1].offset <= offset) i++;
    return i;
}

TextSpan Code::span(Index first, Index last) const {
    return {(*this)[first].offset, (*this)[std::max(first, last)].end() - (*this)[first].offset};
}

TextSpan Code::lineSpan(int line) const {
    std::size_t start = 0;
    for (; line > 1 && start < m_source.size(); line--)
        start = std::min(m_source.find('\n', start), m_source.size() - 1) + 1;
    return {start, std::min(m_source.find('\n', start), m_source.size()) - start};
}

std::string_view Code::text(Index first, Index last) const {
    return m_source.substr((*this)[first].offset, span(first, last).length);
}

int Code::column(Index i) const {
    const std::string_view before = m_source.substr(0, (*this)[i].offset);
    return widthOf(before.substr(before.rfind('\n') + 1));
}

int Code::indent(Index i) const {
    while (i > 0 && !endsLine(i - 1)) i--;
    return column(i);
}

const Declaration* Code::declarationAt(Index i) const {
    const auto after =
        std::ranges::upper_bound(m_declarations, i, {}, [this](const Declaration& declaration) {
            return indexOf(declaration.tokens.front());
        });
    return after == m_declarations.begin() ? nullptr : &*(after - 1);
}

Problem Code::problem(Problem::Kind kind, Index i, const QStringList& details) const {
    return problem(kind, span(i, i), details);
}

Problem Code::problem(Problem::Kind kind, TextSpan span, const QStringList& details) const {
    if (span.length == 0) // the file has no code at all
        span = {0, std::min(m_source.size(), std::max<std::size_t>(1, m_source.find('\n')))};
    const int line = 1 + int(std::ranges::count(m_source.substr(0, span.offset), '\n'));
    return {.line = line, .span = span, .kind = kind, .details = details};
}

Problem::Fix Code::insertAfter(Index i, std::string text) const {
    return {{(*this)[i].end(), 0}, std::move(text)};
}

} // namespace palanca::mistakes

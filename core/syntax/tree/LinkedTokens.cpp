#include "syntax/tree/LinkedTokens.h"

#include <algorithm>
#include <array>

namespace palanca {
namespace {

bool mayJoin(const Token& second) {
    return second.text.size() == 1 &&
           std::string_view("=&|+->:<").find(second.text[0]) != std::string_view::npos;
}

std::vector<Token> withOperatorsJoined(const std::vector<Token>& tokens) {
    std::vector<Token> joined;
    joined.reserve(tokens.size());
    for (const Token& token : tokens) {
        if (!joined.empty() && joined.back().end() == token.offset && mayJoin(token)) {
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
    const std::string_view text = token.text;
    if (text.empty() || text.find(' ') != std::string_view::npos) return false;
    for (std::size_t at = spellings.find(text); at != std::string_view::npos;
         at = spellings.find(text, at + 1)) {
        const std::size_t end = at + text.size();
        if ((at == 0 || spellings[at - 1] == ' ') &&
            (end == spellings.size() || spellings[end] == ' '))
            return true;
    }
    return false;
}

LinkedTokens::LinkedTokens(std::string_view source)
    : m_source(source), m_allTokens(tokenize(source)),
      m_tokens(withOperatorsJoined(codeTokens(m_allTokens))), m_links(m_tokens.size()) {
    linkBrackets();
}

/// Each kind of bracket pairs up by itself, so that a lost one leaves the other kinds in order.
void LinkedTokens::linkBrackets() {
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

const Token& LinkedTokens::operator[](Index i) const {
    static const Token nothing{.line = 0};
    return i >= 0 && i < size() ? m_tokens[i] : nothing;
}

Index LinkedTokens::at(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(m_tokens, offset, {}, &Token::offset);
    return std::max(0, Index(after - m_tokens.begin()) - 1);
}

Index LinkedTokens::at(int line, int column) const {
    Index i = Index(std::ranges::lower_bound(m_tokens, line, {}, &Token::line) - m_tokens.begin());
    if (i == size()) return i - 1;
    const std::size_t offset = m_source.rfind('\n', m_tokens[i].offset) + std::size_t(column);
    while (!endsLine(i) && m_tokens[i + 1].offset <= offset) i++;
    return i;
}

TextSpan LinkedTokens::span(Index first, Index last) const {
    return {(*this)[first].offset, (*this)[std::max(first, last)].end() - (*this)[first].offset};
}

TextSpan LinkedTokens::lineSpan(int line) const {
    std::size_t start = 0;
    for (; line > 1 && start < m_source.size(); line--)
        start = std::min(m_source.find('\n', start), m_source.size() - 1) + 1;
    return {start, std::min(m_source.find('\n', start), m_source.size()) - start};
}

std::string_view LinkedTokens::text(Index first, Index last) const {
    return m_source.substr((*this)[first].offset, span(first, last).length);
}

int LinkedTokens::column(Index i) const {
    const std::string_view before = m_source.substr(0, (*this)[i].offset);
    return widthOf(before.substr(before.rfind('\n') + 1));
}

int LinkedTokens::indent(Index i) const {
    while (i > 0 && !endsLine(i - 1)) i--;
    return column(i);
}

} // namespace palanca

#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace palanca {

struct TextSpan {
    std::size_t offset = 0;
    std::size_t length = 0;
    bool operator==(const TextSpan&) const = default;
};

/// A piece of C++ text. It points into the source, which must outlive it.
struct Token {
    enum class Kind { Word, Number, Quoted, Symbol, Comment, Directive };

    Kind kind = Kind::Symbol;
    std::string_view text;
    std::size_t offset = 0;
    int line = 1;
    bool startsLine = false;
    bool conditional = false; ///< between an #if and its #endif

    std::size_t end() const { return offset + text.size(); }
    bool isWord() const { return kind == Kind::Word; }
    bool opensBracket() const { return text == "(" || text == "[" || text == "{"; }
    bool closesBracket() const { return text == ")" || text == "]" || text == "}"; }
    bool operator==(std::string_view spelling) const { return text == spelling; }
};

/// Splits any UTF-8 text, however broken. A Symbol is one character, a Directive a whole line,
/// and what `#if 0` hides is left out.
std::vector<Token> tokenize(std::string_view source);

using TokenSpan = std::span<const Token>;

/// The tokens that the compiler parses: no comments and no directives.
std::vector<Token> codeTokens(const std::vector<Token>& tokens);

/// The index of the bracket that closes the one at `open`, or of the last token.
std::size_t closingBracket(TokenSpan tokens, std::size_t open);

} // namespace palanca

#include "syntax/tree/Tokens.h"

#include <string>

namespace palanca {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t longestRawDelimiter = 16; // the language's own limit

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLineEnd(char c) { return c == '\n' || c == '\r'; }
bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
bool isWordPart(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

class Lexer {
public:
    explicit Lexer(std::string_view source) : m_source(source) {
        if (source.starts_with(byteOrderMark)) m_at = byteOrderMark.size();
    }

    std::vector<Token> all() {
        std::vector<Token> tokens;
        tokens.reserve(m_source.size() / 3); // about what a game has
        bool onlyCommentsSoFar = false;
        while (skipSpace()) {
            Token token{.offset = m_at, .line = m_line};
            token.startsLine = tokens.empty() || m_lastLine != m_line;
            // A comment counts as a space, so a directive can follow one.
            const bool followsOnlyComments = token.startsLine || onlyCommentsSoFar;
            token.kind = scan(followsOnlyComments);
            onlyCommentsSoFar = followsOnlyComments && token.kind == Token::Kind::Comment;
            token.text = m_source.substr(token.offset, m_at - token.offset);
            m_lastLine = m_line;
            tokens.push_back(token);
        }
        return tokens;
    }

private:
    bool done() const { return m_at >= m_source.size(); }
    char peek(std::size_t ahead = 0) const {
        return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0';
    }
    void step() {
        if (done()) return;
        if (peek() == '\r' && peek(1) == '\n') m_at++;
        if (isLineEnd(peek())) m_line++;
        m_at++;
    }
    bool skipSpace() {
        while (isBlank(peek()) || isLineEnd(peek())) step();
        return !done();
    }
    void skipPast(std::string_view closer) {
        const std::size_t found = m_source.find(closer, m_at);
        const std::size_t end = found == m_source.npos ? m_source.size() : found + closer.size();
        while (m_at < end) step();
    }
    void skipLine() {
        while (!done() && !isLineEnd(peek())) {
            if (peek() == '\\' && isLineEnd(peek(1))) step();
            step();
        }
    }
    bool atComment() const { return peek() == '/' && (peek(1) == '/' || peek(1) == '*'); }

    Token::Kind scan(bool startsLine) {
        if (atComment()) return comment();
        if (peek() == '#' && startsLine) return directive();
        if (peek() == '"' || peek() == '\'') return quoted();
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return number();
        if (isWordPart(peek())) return word();
        step();
        return Token::Kind::Symbol;
    }
    Token::Kind comment() {
        m_at += 2;
        if (m_source[m_at - 1] == '/')
            skipLine();
        else
            skipPast("*/");
        return Token::Kind::Comment;
    }
    Token::Kind directive() {
        while (!done() && !isLineEnd(peek()) && !(peek() == '/' && peek(1) == '/')) {
            if (atComment()) {
                comment();
            } else if (peek() == '"') {
                quoted();
            } else {
                if (peek() == '\\') step();
                step();
            }
        }
        return Token::Kind::Directive;
    }
    Token::Kind quoted() {
        const char quote = peek();
        step();
        while (!done() && peek() != quote && !isLineEnd(peek())) {
            if (peek() == '\\') step();
            step();
        }
        if (peek() == quote) step();
        return Token::Kind::Quoted;
    }
    Token::Kind number() {
        for (char last = 0;; last = m_source[m_at++]) {
            const bool exponentSign = (peek() == '+' || peek() == '-') &&
                                      std::string_view("eEpP").find(last) != m_source.npos;
            const bool separator = peek() == '\'' && isWordPart(peek(1));
            if (!isWordPart(peek()) && peek() != '.' && !exponentSign && !separator) break;
        }
        return Token::Kind::Number;
    }
    Token::Kind word() {
        const std::size_t start = m_at;
        while (isWordPart(peek())) m_at++;
        const std::string_view text = m_source.substr(start, m_at - start);
        const bool raw =
            text == "R" || text == "u8R" || text == "uR" || text == "UR" || text == "LR";
        if (!raw || peek() != '"') return Token::Kind::Word;
        const std::string_view delimiter = m_source.substr(m_at + 1, longestRawDelimiter + 1);
        const std::size_t open = delimiter.find('(');
        if (open == delimiter.npos) return Token::Kind::Word;
        skipPast(")" + std::string(delimiter.substr(0, open)) + '"');
        return Token::Kind::Quoted;
    }

    std::string_view m_source;
    std::size_t m_at = 0;
    int m_line = 1;
    int m_lastLine = 0;
};

std::vector<Token> withConditionsApplied(std::vector<Token> tokens) {
    std::size_t kept = 0;
    int depth = 0;       // of #if
    int hidingDepth = 0; // of the outermost `#if 0`, or 0
    for (Token token : tokens) {
        if (token.kind == Token::Kind::Directive) {
            const std::vector<Token> words = Lexer(token.text.substr(1)).all();
            const std::string_view name = words.empty() ? "" : words[0].text;
            if (name.starts_with("if")) depth++;
            if (name == "if" && hidingDepth == 0 && words.size() == 2 && words[1] == "0")
                hidingDepth = depth;
            if ((name.starts_with("el") || name == "endif") && depth == hidingDepth)
                hidingDepth = 0;
            if (name == "endif" && depth > 0) depth--;
        }
        token.conditional = depth > 0;
        if (hidingDepth == 0) tokens[kept++] = token;
    }
    tokens.resize(kept);
    return tokens;
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    return withConditionsApplied(Lexer(source).all());
}

std::vector<Token> codeTokens(const std::vector<Token>& tokens) {
    std::vector<Token> code = tokens;
    std::erase_if(code, [](const Token& token) {
        return token.kind == Token::Kind::Comment || token.kind == Token::Kind::Directive;
    });
    return code;
}

std::size_t closingBracket(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); i++) {
        if (tokens[i].opensBracket()) depth++;
        if (tokens[i].closesBracket() && --depth == 0) return i;
    }
    return tokens.size() - 1;
}

} // namespace palanca

#pragma once

#include "syntax/tree/Tokens.h"

namespace palanca {

using Index = int;
constexpr Index none = -1;

/// Whether the token is one of these words or symbols, which are separated by spaces.
bool among(const Token& token, std::string_view spellings);

/// A source's tokens, with operators such as == joined, and what its brackets and layout show.
/// It need not build, and must outlive this. An index out of range gives an empty token.
class LinkedTokens {
public:
    explicit LinkedTokens(std::string_view source);
    LinkedTokens(const LinkedTokens&) = delete;
    LinkedTokens& operator=(const LinkedTokens&) = delete;

    std::string_view source() const { return m_source; }
    TokenSpan tokens() const { return m_tokens; }
    /// With the comments and the directives, and with no operator joined.
    const std::vector<Token>& allTokens() const { return m_allTokens; }
    Index size() const { return Index(m_tokens.size()); }
    const Token& operator[](Index i) const;
    /// The last token that starts at or before this place.
    Index at(std::size_t offset) const;
    Index at(int line, int column) const;
    TextSpan span(Index first, Index last) const;
    TextSpan lineSpan(int line) const; ///< empty if there is no such line
    std::string_view text(Index first, Index last) const;

    int column(Index i) const; ///< from 0, with a tab as four
    int indent(Index i) const; ///< of the token's line
    bool endsLine(Index i) const {
        return i + 1 >= size() || (*this)[i + 1].line > (*this)[i].line;
    }
    bool touchesNext(Index i) const { return (*this)[i].end() == (*this)[i + 1].offset; }

    Index partner(Index bracket) const { return link(bracket).partner; }
    Index parent(Index i) const { return link(i).parent; } ///< the bracket that is open around it
    /// A brace around statements or members, rather than around a list of values.
    bool isBlock(Index open) const { return link(open).isBlock; }
    bool isInBlock(Index i) const { return parent(i) == none || isBlock(parent(i)); }
    /// The parenthesis after if, for, while or switch.
    bool isHeader(Index open) const;
    /// The first of these symbols from `from` on, before its bracket closes and in no deeper one.
    Index find(Index from, std::string_view spellings) const;
    Index statementStart(Index i) const;
    Index functionBody(Index i) const; ///< the brace of the outermost function around it

    bool isBuiltInType(Index i) const;
    /// By its spelling alone, so that it also holds where the code around it is broken.
    bool isType(Index i) const;
    bool isName(Index i) const; ///< a word that is not one of the language's own
    bool endsValue(Index i) const;
    /// Two things stand side by side that need something between them.
    bool hasGapAfter(Index i) const;
    bool declaresName(Index i) const; ///< likewise, as the x of `const Vec& x`

    Index indexOf(const Token& token) const { return Index(&token - m_tokens.data()); }

private:
    struct Link {
        Index partner = none;
        Index parent = none;
        bool isBlock = false;
    };

    Link link(Index i) const { return i >= 0 && i < size() ? m_links[i] : Link{}; }
    void linkBrackets();
    bool opensBlock(Index brace) const;

    std::string_view m_source;
    std::vector<Token> m_allTokens;
    std::vector<Token> m_tokens;
    std::vector<Link> m_links;
};

} // namespace palanca

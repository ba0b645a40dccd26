// The little of C++'s grammar that can be told from a token and its neighbours.
#include "syntax/tree/LinkedTokens.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr std::string_view builtInTypes =
    "int float double bool char void auto long short unsigned signed size_t";
constexpr std::string_view leadingKeywords =
    "if else for while do switch case default return goto struct class enum union namespace using "
    "typedef template typename const constexpr consteval constinit static inline extern mutable "
    "thread_local friend explicit virtual operator new delete throw try catch sizeof not "
    "public private protected noexcept override final requires concept";
constexpr std::string_view closingKeywords = "break continue true false nullptr this";
constexpr std::string_view wordOperators = "and or xor bitand bitor not_eq";

bool isCamelCase(std::string_view word) {
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    return word[0] >= 'A' && word[0] <= 'Z' && std::ranges::any_of(word, isLower);
}

} // namespace

bool LinkedTokens::opensBlock(Index brace) const {
    const Token& before = (*this)[brace - 1];
    if (among(before, ") else do try const noexcept mutable override")) return true;
    if (before == "]") return among((*this)[brace - 2], "& =") || (*this)[brace - 3] == "(";
    if (among(before, "; { } :")) return isInBlock(brace);
    for (Index i = brace - 1; (*this)[i].isWord() || among((*this)[i], ": :: ->"); i--) {
        if (among((*this)[i], "struct class union namespace")) return (*this)[i - 1] != "enum";
        if ((*this)[i] == "->") return true;
    }
    return false;
}

bool LinkedTokens::isHeader(Index open) const {
    return (*this)[open] == "(" && among((*this)[open - 1], "if for while switch constexpr");
}

Index LinkedTokens::find(Index from, std::string_view spellings) const {
    for (Index i = std::max(from, 0); i < size(); i++) {
        if (among(m_tokens[i], spellings)) return i;
        if (among(m_tokens[i], ") ] }")) break;
        i = std::max(i, partner(i));
    }
    return none;
}

Index LinkedTokens::statementStart(Index i) const {
    while (!isInBlock(i)) i = parent(i);
    if (partner(i) != none && partner(i) < i && !isBlock(partner(i))) i = partner(i);
    for (; i > 0; i--) {
        const Index open = partner(i - 1);
        if (among((*this)[i - 1], "; { else do") || isBlock(open) || isHeader(open)) break;
        if (open != none && open < i) i = open + 1;
    }
    return i;
}

Index LinkedTokens::functionBody(Index i) const {
    Index body = none;
    for (Index open = parent(i); open != none; open = parent(open))
        if (isBlock(open) && among((*this)[open - 1], ") const noexcept")) body = open;
    return body;
}

bool LinkedTokens::isBuiltInType(Index i) const { return among((*this)[i], builtInTypes); }

bool LinkedTokens::isType(Index i) const {
    const Token& token = (*this)[i];
    if (!token.isWord() || among((*this)[i - 1], ". ->")) return false;
    if ((*this)[i - 1] == "::") return (*this)[i - 2] == "std";
    return among(token, builtInTypes) || isCamelCase(token.text);
}

bool LinkedTokens::isName(Index i) const {
    const Token& token = (*this)[i];
    return token.isWord() && !among(token, builtInTypes) && !among(token, leadingKeywords) &&
           !among(token, wordOperators) && !among(token, closingKeywords);
}

bool LinkedTokens::endsValue(Index i) const {
    const Token& token = (*this)[i];
    if (token.isWord()) return isName(i) || among(token, closingKeywords);
    if (among(token, "++ --")) return isName(i - 1) || among((*this)[i - 1], ") ]");
    if (token == "}") return !isBlock(partner(i));
    return token.kind != Token::Kind::Symbol || among(token, ") ]");
}

bool LinkedTokens::hasGapAfter(Index i) const {
    const Token& token = (*this)[i];
    const Token& next = (*this)[i + 1];
    if (!endsValue(i)) return false;
    if (next == "{") return !touchesNext(i) && !isType(i) && !declaresName(i);
    if (among(next, "++ --")) return !touchesNext(i) && touchesNext(i + 1) && isName(i + 2);
    if (next.kind == Token::Kind::Symbol || among(next, wordOperators)) return false;
    if (token.kind == Token::Kind::Quoted && next.kind == Token::Kind::Quoted) return false;
    const bool isCast = token == ")" && (*this)[i - 2] == "(" && isType(i - 1) && !isName(i - 3);
    const bool inList = (*this)[parent(i)] == "{" && !isBlock(parent(i));
    return !isCast && (inList || !(isType(i) && isName(i + 1) && !endsLine(i)));
}

bool LinkedTokens::declaresName(Index i) const {
    if (!isName(i)) return false;
    Index type = i - 1;
    while (among((*this)[type], "& * &&")) type--;
    if ((*this)[type] != ">") return isType(type);
    while (type > 0 && !among((*this)[type], "< ; ( { }")) type--;
    return (*this)[type] == "<" && isType(type - 1);
}

} // namespace palanca

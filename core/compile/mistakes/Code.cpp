#include "compile/mistakes/Code.h"

#include "compile/mistakes/Vocabulary.h"
#include "system/Nearest.h"

#include <algorithm>

namespace palanca::mistakes {

QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

Code::Code(std::string_view source) : Code(source, &apiCode()) {}

Code::Code(std::string_view source, const SyntaxTree* library) : TypedTree(source, library) {
    for (Index i = 0; i < size(); i++) m_places[(*this)[i].text].push_back(i);
}

Problem Code::problem(const Rule& rule, Index i, const QStringList& details) const {
    return problem(rule, span(i, i), details);
}

Problem Code::problem(const Rule& rule, Expression part, const QStringList& details) const {
    return problem(rule, span(part.first, std::min(part.last, size() - 1)), details);
}

Problem Code::problem(const Rule& rule, TextSpan span, const QStringList& details) const {
    if (span.length == 0) // the file has no code at all
        span = {0, std::min(source().size(), std::max<std::size_t>(1, source().find('\n')))};
    const int line = 1 + int(std::ranges::count(source().substr(0, span.offset), '\n'));
    return {.line = line, .span = span, .rule = &rule, .details = details};
}

Problem::Fix Code::insertAfter(Index i, std::string text) const {
    return {{(*this)[i].end(), 0}, std::move(text)};
}

Problem::Fix Code::replace(Expression part, std::string text) const {
    return {span(part.first, std::min(part.last, size() - 1)), std::move(text)};
}

std::string Code::spelling(Expression part) const {
    part.last = std::min(part.last, size() - 1);
    return part.isEmpty() ? std::string() : std::string(text(part.first, part.last));
}

QString Code::quote(Expression part) const {
    return excerptOf(textOf(spelling(part)).simplified());
}

const std::vector<Index>& Code::placesOf(std::string_view word) const {
    static const std::vector<Index> nowhere;
    const auto found = m_places.find(word);
    return found == m_places.end() ? nowhere : found->second;
}

std::vector<Index> Code::usesOf(const Symbol& symbol) const {
    const bool isLocal = symbol.owner.empty();
    std::vector<Index> uses;
    for (const Index i : placesOf((*this)[symbol.name].text)) {
        if (i == symbol.name || (isLocal && (i < symbol.name || i > symbol.scopeEnd))) continue;
        if (resolve(i).symbol == &symbol) uses.push_back(i);
    }
    return uses;
}

Index Code::firstIn(Expression part, std::string_view spellings) const {
    for (Index i = std::max(part.first, 0); i <= part.last; i++)
        if (among((*this)[i], spellings)) return i;
    return none;
}

const Symbol* Code::own(Index name) const {
    const Declared declared = resolve(name);
    return declared.tree == this ? declared.symbol : nullptr;
}

bool Code::isStatement(Expression part) const {
    const Node* statement = around(part.first, Node::Kind::Expression);
    return statement && statement->first == part.first && statement->last == part.last + 1 &&
           (*this)[statement->last] == ";";
}

const Node* Code::bodyOf(Index name) const {
    for (const Declared& overload : overloadsOf(name)) {
        if (overload.tree != this) continue;
        const Node* function = around(overload.symbol->name, Node::Kind::Function);
        if (function && function->name == overload.symbol->name) return function;
    }
    return nullptr;
}

bool Code::isInALook(Index i) const {
    const Node* function = declarationAt(i);
    if (function && function->kind != Node::Kind::Function)
        function = around(i, Node::Kind::Function);
    return function && find(function->header + 1, "Canvas Inspector") != none;
}

} // namespace palanca::mistakes

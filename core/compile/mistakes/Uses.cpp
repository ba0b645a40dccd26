#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

bool callChangesItsOwner(const Code& code, Index name) {
    const Code::Declared callee = code.resolve(name);
    if (callee.tree != &code)
        return among(code[name], "add insert removeAt removeIf clear sortBy push_back pop_back");
    const Node* function = code.bodyOf(name);
    if (!function || callee.symbol->type.name != "void") return false;
    // Only one that does nothing else: it may also make a sound, or draw.
    bool changes = false;
    for (Index i = function->body; i < function->last; i++) {
        const Code::Declared named = code.resolve(i);
        if (named.is(Symbol::Kind::Function) && named.symbol->type.name == "void") return false;
        if (!named || named.tree != &code || assignmentTo(code, i) == none ||
            code.chainAround(i).first != i)
            continue;
        if (named.symbol->owner.empty() && !isLocal(code, *named.symbol)) return false;
        changes |= !named.symbol->owner.empty();
    }
    return changes;
}

/// As in `push(box);`, where that is all that the function can change.
Expression callThatChanges(const Code& code, Expression argument) {
    const Index open = code.parent(argument.first);
    const SimpleType wanted = code.typeWantedFor(argument);
    if (code[open] != "(" || !wanted.isReference || wanted.isConst || !code.own(open - 1))
        return {};
    const auto canChange = [](const Symbol* parameter) {
        return parameter->type.isPointer ||
               (parameter->type.isReference && !parameter->type.isConst);
    };
    const Expression call{open - 1, code.partner(open)};
    const bool isAlone = std::ranges::count_if(code.resolve(open - 1).parameters(), canChange) == 1;
    return isAlone && code.isStatement(call) ? call : Expression{};
}

/// A loop that is only there to change the items of this list.
Expression loopThatChanges(const Code& code, Expression list) {
    const Symbol* item = code[list.first - 1] == ":" ? code.declaredAt(list.first - 2) : nullptr;
    const Node* loop = code.around(list.first, Node::Kind::Loop);
    if (!item || !loop || !item->type.isReference || code.isInALook(list.first)) return {};
    const std::vector<Index> uses = code.usesOf(*item);
    const bool changesItems = !uses.empty() && std::ranges::none_of(uses, [&](Index use) {
        return changeAt(code, use).isEmpty();
    });
    return changesItems ? Expression{loop->first, loop->last} : Expression{};
}

} // namespace

Index assignmentTo(const Code& code, Index name) {
    const Expression chain = code.chainAround(name);
    if (code.binding(chain.last + 1) == Binding::Assign || among(code[chain.last + 1], "++ --"))
        return chain.last + 1;
    return among(code[chain.first - 1], "++ --") ? chain.first - 1 : none;
}

Expression changeAt(const Code& code, Index use) {
    const Expression chain = code.chainAround(use);
    if (code.firstIn(chain, "->") != none) return {};
    if (const Index op = assignmentTo(code, use); op != none) {
        const Expression whole =
            code.binding(op) == Binding::Assign
                ? Expression{chain.first, code.rightOf(op).last}
                : Expression{std::min(op, chain.first), std::max(op, chain.last)};
        return code.isStatement(whole) ? whole : Expression{};
    }
    if (code[chain.first - 1] == ":") return loopThatChanges(code, chain);
    if (code[chain.last] != ")") return callThatChanges(code, chain);
    return code.isStatement(chain) && callChangesItsOwner(code, code.partner(chain.last) - 1)
               ? chain
               : Expression{};
}

std::optional<Addition> additionAt(const Code& code, Index op) {
    if (code.binding(op) != Binding::Assign) return std::nullopt;
    const Expression target = code.leftOf(op);
    const Expression value = code.rightOf(op);
    if (among(code[op], "+= -=")) return Addition{target, value, code[op] == "-="};
    const Index sign = code.rootOf(value);
    if (code[op] != "=" || code.binding(sign) != Binding::Sum) return std::nullopt;
    const Index afterTarget = value.first + target.last - target.first + 1;
    if (code.binding(afterTarget) == Binding::Sum &&
        code.spellsTheSame(target, {value.first, afterTarget - 1}))
        return Addition{target, {afterTarget + 1, value.last}, code[afterTarget] == "-"};
    if (code[sign] == "+" && code.spellsTheSame(target, {sign + 1, value.last}))
        return Addition{target, {value.first, sign - 1}};
    return std::nullopt;
}

bool isFixedValue(const Code& code, Expression value) {
    value = code.withoutParentheses(value);
    if (code[value.first] == "-") value.first++;
    if (value.first == value.last && !code[value.first].isWord())
        return code[value.first].kind != Token::Kind::Symbol;
    if (!code.isChain(value)) return false;
    const Code::Declared named = code.resolve(value.last);
    return named.is(Symbol::Kind::EnumValue) ||
           (named.is(Symbol::Kind::Variable) && named.symbol->scope == none &&
            named.symbol->type.isConst && named.symbol->type.name != "bool");
}

bool isLocal(const Code& code, const Symbol& symbol) {
    const bool isVariable =
        symbol.kind == Symbol::Kind::Variable || symbol.kind == Symbol::Kind::Parameter;
    return isVariable && symbol.owner.empty() && !symbol.isStatic && !symbol.type.isReference &&
           !symbol.type.isPointer && code.around(symbol.name, Node::Kind::Function);
}

Problem asFloat(const Code& code, const Symbol& variable, const Problem& problem) {
    const Index type = variable.name - 1;
    const bool isAlone =
        variable.kind == Symbol::Kind::Parameter || code[code.find(variable.name, ", ;")] != ",";
    return code[type] == "int" && !among(code[type - 1], "unsigned signed long short") && isAlone
               ? problem.fixedBy(code.replace({type, type}, "float"))
               : problem;
}

bool isNamedLike(const Code& code, Expression name, const char* words) {
    const QString spelled = textOf(code.spelling(name));
    return std::ranges::any_of(QString(words).split('|'), [&](const QString& word) {
        return spelled.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace palanca::mistakes

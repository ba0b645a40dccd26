// Reads the names that each node declares, with their types and scopes.

#include "syntax/tree/Parser.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Index longestTemplateArguments = 60;

/// The > of the < at `open`, or `none` if that is a comparison.
Index closingAngle(const LinkedTokens& code, Index open) {
    int depth = 0;
    for (Index i = open; i < std::min(code.size(), open + longestTemplateArguments); i++) {
        if (among(code[i], "; { } ) ] && ||")) break;
        depth += int(code[i] == "<") - int(code[i] == ">");
        if (depth == 0) return i;
        i = std::max(i, code.partner(i));
    }
    return none;
}

Index pastSpecifiers(const LinkedTokens& code, Index i, TypeSpelling& spelling) {
    for (; among(code[i],
                 "const constexpr consteval constinit static thread_local inline extern "
                 "mutable volatile virtual explicit friend typename struct class union enum");
         i++) {
        spelling.type.isConst |= among(code[i], "const constexpr");
        spelling.isStatic |= among(code[i], "static thread_local");
    }
    return i;
}

/// Past the `*` and `&` before a name.
Index pastMarks(const LinkedTokens& code, Index i, SimpleType& type) {
    for (; among(code[i], "* & && const ."); i++) {
        type.isPointer |= code[i] == "*";
        type.isReference |= among(code[i], "& &&");
        if (among(code[i], "* const")) type.isConst = code[i] == "const";
    }
    return i;
}

class SymbolFinder {
public:
    explicit SymbolFinder(const LinkedTokens& code) : m_code(code) {}

    std::vector<Symbol> inFile(const Node& file) {
        visitChildren(file, {.scopeEnd = m_code.size()});
        std::ranges::stable_sort(m_symbols, {}, &Symbol::name);
        return std::move(m_symbols);
    }

private:
    /// In all of these, `where` is a symbol with only its scope filled in.
    void visitChildren(const Node& node, const Symbol& where) {
        for (const Node& child : node.children) visit(child, where);
    }

    void visit(const Node& node, const Symbol& where) {
        using enum Node::Kind;
        const Symbol inHeader{.scope = node.header, .scopeEnd = node.last};
        switch (node.kind) {
        case Type: return visitType(node, where);
        case Enum: return visitEnum(node, where);
        case Alias: return addType(node, where);
        case Prototype:
            if (holdsValues(node.header)) return readVariables(node.first, node.last, where);
            [[fallthrough]];
        case Function:
            addFunction(node, where);
            readParameters(inHeader);
            return visitChildren(node, inHeader);
        case Block: return visitChildren(node, {.scope = node.body, .scopeEnd = node.last});
        case Variable: readVariables(node.first, node.last, where); break;
        default: break;
        }
        if (node.header == none) return visitChildren(node, where);
        if (startsVariables(m_code, node.header + 1))
            readVariables(node.header + 1, m_code.partner(node.header), inHeader);
        visitChildren(node, inHeader);
    }

    void visitType(const Node& node, const Symbol& where) {
        if (node.body == none) return readVariables(node.first, node.last, where);
        addType(node, where);
        Symbol member{.scope = node.body,
                      .scopeEnd = node.last,
                      .owner = m_code[node.name].text,
                      .isPrivate = m_code[node.name - 1] == "class"};
        for (const Node& child : node.children) {
            if (m_code[child.first - 1] == ":")
                member.isPrivate = m_code[child.first - 2] != "public";
            visit(child, member);
        }
        readAfterBody(node, where);
    }

    void visitEnum(const Node& node, const Symbol& where) {
        if (node.body == none) return readVariables(node.first, node.last, where);
        addType(node, where);
        const bool isScoped = among(m_code[node.name - 1], "class struct");
        Symbol value = isScoped ? Symbol{.scope = node.body, .scopeEnd = node.last} : where;
        value.kind = Symbol::Kind::EnumValue;
        value.type = {.name = m_code[node.name].text, .isConst = true};
        value.owner = value.type.name;
        for (Index before = node.body; before != none; before = m_code.find(before + 1, ","))
            add(value, before + 1);
        readAfterBody(node, where);
    }

    /// As in `struct Ball { … } ball;`
    void readAfterBody(const Node& node, const Symbol& where) {
        const Index close = m_code.partner(node.body);
        if (close == none || !among(m_code[close + 2], "; , = [ {")) return;
        TypeSpelling spelling{.type = {m_code[node.name].text}, .next = close + 1};
        pastSpecifiers(m_code, node.first, spelling);
        readDeclarators(spelling, node.last, where);
    }

    void addType(const Node& node, Symbol symbol) {
        symbol.kind = Symbol::Kind::Type;
        symbol.type.name = m_code[node.name].text;
        add(symbol, node.name);
    }

    void addFunction(const Node& node, Symbol symbol) {
        const TypeSpelling spelling = readType(m_code, node.first);
        symbol.kind = Symbol::Kind::Function;
        symbol.type = spelling.type;
        symbol.isStatic = spelling.isStatic;
        pastMarks(m_code, spelling.next, symbol.type);
        if (m_code[node.name - 1] != "::") add(symbol, node.name); // its struct has declared it
    }

    /// In `std::mt19937 luck(7);` and `luck(std::time(0))` the parentheses hold values, and not
    /// parameters.
    bool holdsValues(Index open) const {
        const Token& first = m_code[open + 1];
        Index name = open + 1;
        while (m_code[name + 1] == "::") name += 2;
        if (among(m_code[name + 1], "( {") && !among(m_code[name + 2], "& *")) return true;
        return first.kind == Token::Kind::Number || first.kind == Token::Kind::Quoted ||
               (first.isWord() && first != "void" && !among(first, "const struct std") &&
                !m_code.isType(open + 1) && !m_code.isName(open + 2) &&
                !among(m_code[open + 2], "& *"));
    }

    void readParameters(const Symbol& where) {
        for (Index before = where.scope; before != none;) {
            const TypeSpelling spelling = readType(m_code, before + 1);
            Symbol parameter = where;
            parameter.kind = Symbol::Kind::Parameter;
            parameter.hasValue = true;
            parameter.type = spelling.type;
            if (spelling.next != none) {
                const Index name = pastMarks(m_code, spelling.next, parameter.type);
                parameter.type.isArray = m_code[name + 1] == "[";
                add(parameter, name);
            }
            before = m_code.find(std::max(before + 1, spelling.next), ",");
        }
    }

    void readVariables(Index first, Index last, const Symbol& where) {
        readDeclarators(readType(m_code, first), last, where);
    }

    void readDeclarators(const TypeSpelling& spelling, Index last, const Symbol& where) {
        for (Index i = spelling.next; i != none && i <= last;) {
            Symbol variable = where;
            variable.type = spelling.type;
            variable.isStatic = spelling.isStatic;
            const Index name = pastMarks(m_code, i, variable.type);
            if (m_code[name] == "[") return readBindings(name, variable);
            if (!m_code.isName(name)) return;
            variable.last = name;
            while (m_code[variable.last + 1] == "[" && m_code.partner(variable.last + 1) != none)
                variable.last = m_code.partner(variable.last + 1);
            variable.type.isArray = variable.last != name;
            variable.hasValue = among(m_code[variable.last + 1], "= { ( :");
            add(variable, name);
            i = nextDeclarator(variable.last + 1, last);
        }
    }

    Index nextDeclarator(Index i, Index last) const {
        for (; i < last && m_code[i] != ";"; i = std::max(i, m_code.partner(i)) + 1) {
            if (m_code[i] == ",") return i + 1;
            if (m_code[i] == "<") i = std::max(i, closingAngle(m_code, i));
        }
        return none;
    }

    /// As in `auto [key, value] = …`
    void readBindings(Index open, Symbol variable) {
        variable.hasValue = true;
        for (Index i = open + 1; i < m_code.partner(open); i += 2) add(variable, i);
    }

    void add(Symbol symbol, Index name) {
        symbol.name = name;
        symbol.last = std::max(symbol.last, name);
        if (m_code.isName(name)) m_symbols.push_back(symbol);
    }

    const LinkedTokens& m_code;
    std::vector<Symbol> m_symbols;
};

} // namespace

Index pastAttributes(const LinkedTokens& code, Index first) {
    while (code[first] == "[" && code[first + 1] == "[" && code.partner(first) != none)
        first = code.partner(first) + 1;
    return first;
}

TypeSpelling readType(const LinkedTokens& code, Index first) {
    TypeSpelling spelling;
    Index i = pastAttributes(code, first);
    if (code[i] == "template") i = std::max(i, closingAngle(code, i + 1)) + 1;
    i = pastSpecifiers(code, i, spelling);
    if (!code.isName(i) && !code.isBuiltInType(i)) return {};
    while (code.isBuiltInType(i) && code.isBuiltInType(i + 1)) i++;
    for (;; i += 2) {
        spelling.type.name = code[i].text;
        if (code[i + 1] == "<") {
            const Index close = closingAngle(code, i + 1);
            if (close == none) return {};
            Index item = i + (code[i + 2] == "const" ? 3 : 2);
            while (code[item + 1] == "::") item += 2;
            spelling.type.item = code[item].text;
            i = close;
        }
        if (code[i + 1] != "::" || !code[i + 2].isWord()) break;
    }
    spelling.next = pastSpecifiers(code, i + 1, spelling);
    return spelling;
}

bool startsVariables(const LinkedTokens& code, Index first) {
    TypeSpelling spelling = readType(code, first);
    if (spelling.next == none || code[spelling.next] == ".") return false;
    const Index name = pastMarks(code, spelling.next, spelling.type);
    if (code[name] == "[") return spelling.type.name == "auto";
    // `a * b` and `a && b` have the same shape as a pointer and a reference.
    const bool isSure = name == spelling.next || code.isType(spelling.next - 1) ||
                        code[spelling.next - 1] == ">" || among(code[name + 1], "= :");
    return isSure && code.isName(name) && among(code[name + 1], "= ; , { ( [ : )");
}

std::vector<Symbol> findSymbols(const LinkedTokens& code, const Node& file) {
    return SymbolFinder(code).inFile(file);
}

} // namespace palanca

// What a name means, and what type an expression has.
#include "syntax/tree/TypedTree.h"

#include "runtime/numbers/Numbers.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr int deepestExpression = 24;

bool isPlainly(const SimpleType& type, std::string_view names) {
    return !type.isPointer && !type.isArray && among({.text = type.name}, names);
}

SimpleType typeOfLiteral(const Token& token) {
    if (token.kind == Token::Kind::Quoted)
        return {.name = "char", .isPointer = token.text.back() == '"'};
    const bool hasDecimals =
        !token.text.starts_with("0x") && token.text.find_first_of(".eE") != std::string_view::npos;
    return {hasDecimals ? "double" : "int"};
}

SimpleType commonType(const SimpleType& one, const SimpleType& other) {
    if (isPlainly(one, "Vec") || isPlainly(other, "Vec")) return {"Vec"};
    const auto counts = [](const SimpleType& type) {
        return isNumber(type) || isPlainly(type, "bool char");
    };
    if (!counts(one) || !counts(other)) return {};
    return {isDecimal(one) || isDecimal(other) ? "float" : "int"};
}

SimpleType typeOfItems(SimpleType list) {
    return {list.isArray || list.isPointer ? list.name : list.item};
}

} // namespace

bool isWhole(const SimpleType& type) {
    return isPlainly(type, "int long short unsigned signed size_t");
}

bool isDecimal(const SimpleType& type) { return isPlainly(type, "float double"); }

std::vector<const Symbol*> TypedTree::Declared::parameters() const {
    std::vector<const Symbol*> found;
    const std::vector<Symbol>& all = tree->symbols();
    const Index close = tree->partner(symbol->name + 1);
    for (auto each = std::ranges::upper_bound(all, symbol->name, {}, &Symbol::name);
         each != all.end() && each->name < close; ++each)
        if (each->kind == Symbol::Kind::Parameter) found.push_back(&*each);
    return found;
}

std::vector<TypedTree::Declared> TypedTree::membersNamed(std::string_view type,
                                                         std::string_view name) const {
    std::vector<Declared> found;
    for (const SyntaxTree* tree : {static_cast<const SyntaxTree*>(this), m_library}) {
        if (!tree || !found.empty()) break;
        for (const Symbol* symbol : type.empty() ? tree->symbolsNamed(name) : tree->membersOf(type))
            if ((*tree)[symbol->name] == name && (!type.empty() || symbol->scope == none))
                found.push_back({tree, symbol});
    }
    return found;
}

TypedTree::Declared TypedTree::resolve(Index name) const { return resolve(name, 0); }

TypedTree::Declared TypedTree::resolve(Index name, int depth) const {
    const TypedTree& code = *this;
    if (!isName(name) || depth > deepestExpression) return {};
    std::string_view owner;
    if (among(code[name - 1], ". ->")) {
        const Index first = chainAround(name).first;
        owner = typeOf({first < name ? first : partner(name - 2), name - 2}, depth + 1).name;
        if (owner.empty()) return {};
    } else if (code[name - 1] == "::" && code[name - 2] == "std") {
        return {};
    } else if (const Symbol* own = lookUp(name)) {
        return {this, own};
    } else if (code[name - 1] == "::" && isName(name - 2)) {
        owner = code[name - 2].text;
    }
    const std::vector<Declared> found = membersNamed(owner, code[name].text);
    const bool comesLater = !found.empty() && owner.empty() && found[0].tree == this;
    return found.empty() || comesLater ? Declared{} : found[0];
}

std::vector<TypedTree::Declared> TypedTree::overloadsOf(Index name) const {
    const Declared first = resolve(name);
    if (!first.is(Symbol::Kind::Function)) return {};
    return membersNamed(first.symbol->owner, (*this)[name].text);
}

std::vector<TypedTree::Declared> TypedTree::fieldsOf(std::string_view type) const {
    const SyntaxTree* tree = membersOf(type).empty() && m_library ? m_library : this;
    std::vector<Declared> fields;
    for (const Symbol* member : tree->membersOf(type))
        if (member->kind == Symbol::Kind::Variable && !member->isStatic && !member->isPrivate)
            fields.push_back({tree, member});
    return fields;
}

SimpleType TypedTree::typeOf(Expression value, int depth) const {
    const TypedTree& code = *this;
    value = withoutParentheses(value);
    if (value.isEmpty() || depth > deepestExpression) return {};
    if (const Index op = rootOf(value); op != none) return typeOfOperation(value, op, depth + 1);
    if (among(code[value.first], "! not true false")) return {"bool"};
    if (among(code[value.first], "- + ++ --"))
        return typeOf({value.first + 1, value.last}, depth + 1);
    if (among(code[value.first], "* & ~ sizeof new")) return {};
    if (isCast(value.first)) return {code[partner(value.first) - 1].text};

    const Token& last = code[value.last];
    const Index open = partner(value.last);
    if (last.kind == Token::Kind::Number || last.kind == Token::Kind::Quoted)
        return typeOfLiteral(last);
    if (among(last, "++ --")) return typeOf({value.first, value.last - 1}, depth + 1);
    if (last == "this") return {.name = typeEndingAt(value.last), .isPointer = true};
    if (last == "]") return typeOfItems(typeOf({value.first, open - 1}, depth + 1));
    if (last == "}") return {open > value.first && isType(open - 1) ? code[open - 1].text : ""};
    if (last == ")") return open > value.first ? typeOfCall(open, depth + 1) : SimpleType{};
    const Declared named = resolve(value.last, depth + 1);
    return named.is(Symbol::Kind::Function) ? SimpleType{}
                                            : typeOfName(value.last, named, depth + 1);
}

SimpleType TypedTree::typeOfOperation(Expression value, Index op, int depth) const {
    const Expression left{value.first, op - 1};
    switch (binding(op)) {
    case Binding::Assign: return typeOf(left, depth);
    case Binding::Choice: {
        const Index colon = find(op + 1, ":");
        if (colon == none) return {};
        const SimpleType one = typeOf({op + 1, colon - 1}, depth);
        const SimpleType other = typeOf({colon + 1, value.last}, depth);
        return one.name == other.name ? one : commonType(one, other);
    }
    case Binding::Or:
    case Binding::And:
    case Binding::Equality:
    case Binding::Order: return {"bool"};
    default: return commonType(typeOf(left, depth), typeOf({op + 1, value.last}, depth));
    }
}

SimpleType TypedTree::typeOfCall(Index open, int depth) const {
    const TypedTree& code = *this;
    const Index name = open - 1;
    if (isBuiltInType(name)) return {code[name].text};
    if (code[name] == ">" && code[name - 3] == "static_cast") return {code[name - 1].text};
    const Declared callee = resolve(name, depth);
    if (callee.tree != this && among(code[name], "min max clamp absolute abs")) {
        SimpleType common{"int"};
        for (const Expression item : itemsOf(open))
            common = commonType(common, typeOf(item, depth));
        return common;
    }
    if (!callee && among(code[name], "sqrt sin cos tan atan2 pow fabs fmod floor ceil round hypot"))
        return {"double"};
    if (!callee && among(code[name], "rand size")) return {"int"};
    if (!callee.is(Symbol::Kind::Function) && !callee.is(Symbol::Kind::Type)) return {};
    const auto differs = [&](const Declared& other) {
        return other.symbol->type.name != callee.symbol->type.name;
    };
    if (std::ranges::any_of(membersNamed(callee.symbol->owner, code[name].text), differs))
        return {};
    return typeOfName(name, callee, depth);
}

SimpleType TypedTree::typeOfName(Index name, Declared declared, int depth) const {
    if (!declared) return {};
    const Symbol& symbol = *declared.symbol;
    if (symbol.type.name == "Item" && symbol.owner == "List")
        return typeOfItems(typeOf({chainAround(name).first, name - 2}, depth + 1));
    if (symbol.type.name != "auto") return symbol.type;
    if (declared.tree != this || symbol.kind != Symbol::Kind::Variable) return {};
    if (firstValueOf(symbol).holds(name)) return {};
    const SimpleType given = typeOf(firstValueOf(symbol), depth + 4); // few of these in a row
    return (*this)[symbol.last + 1] == ":" ? typeOfItems(given) : given;
}

SimpleType TypedTree::typeWantedFor(Expression value) const {
    const TypedTree& code = *this;
    value = withParentheses(value);
    const Index before = value.first - 1;
    if (value.isEmpty() || !among(code[value.last + 1], "; , ) } ]")) return {};
    if (binding(before) == Binding::Assign) {
        const Index name = code[before - 1] == "]" ? partner(before - 1) - 1 : before - 1;
        const Symbol* declared = declaredAt(name);
        return declared ? declared->type : typeOf(leftOf(before));
    }
    if (code[before] == "return") {
        const Node* function = around(before, Node::Kind::Function);
        const Symbol* declared = function ? declaredAt(function->name) : nullptr;
        return declared ? declared->type : SimpleType{};
    }
    if (code[value.first] == "{" && declaredAt(before)) return declaredAt(before)->type;
    if (code[value.first] == "{" && isType(before)) return {code[before].text};
    if (!among(code[before], "( { ,") || isInBlock(value.first)) return {};
    return typeOfItemIn(parent(value.first), value);
}

SimpleType TypedTree::typeOfItemIn(Index open, Expression item) const {
    if ((*this)[open] == "{") {
        int nesting = 0;
        for (Index i = open; !isInBlock(i) && nesting <= deepestExpression; i = parent(i))
            nesting++;
        if (nesting > deepestExpression) return {};
        const SimpleType whole = typeWantedFor({open, partner(open)});
        if (whole.isArray) return typeOfItems(whole);
        if (isNumber(whole)) return whole;
        const std::vector<Declared> fields = fieldsOf(whole.name == "Paint" ? "Color" : whole.name);
        // Counted no further than there are fields: braces can hold a table of thousands.
        std::size_t place = 0;
        for (Index i = item.first - 1; i > open && place < fields.size(); i--) {
            if ((*this)[i] == ",") place++;
            if (const Index start = std::max(partner(i), m_angles[i]); start != none && start < i)
                i = start;
        }
        return place < fields.size() ? fields[place].symbol->type : SimpleType{};
    }
    const std::vector<Expression> items = itemsOf(open);
    const auto place = std::size_t(std::ranges::find(items, item) - items.begin());
    std::optional<SimpleType> agreed;
    for (const Declared& function : overloadsOf(open - 1)) {
        const std::vector<const Symbol*> parameters = function.parameters();
        if (parameters.size() < items.size() || place >= parameters.size()) continue;
        SimpleType type = parameters[place]->type;
        if (type.name == "Item" && function.symbol->owner == "List")
            type = typeOfItems(typeOf({chainAround(open - 1).first, open - 3}));
        if (agreed && agreed->name != type.name) return {};
        agreed = type;
    }
    return agreed.value_or(SimpleType{});
}

std::optional<double> TypedTree::numberOf(Expression value) const {
    double sign = 1;
    for (int step = 0; step < deepestExpression; step++) {
        value = withoutParentheses(value);
        const Token& first = (*this)[value.first];
        if (among(first, "- +")) {
            sign *= first == "-" ? -1 : 1;
            value.first++;
            continue;
        }
        if (value.first != value.last) break;
        if (first.kind == Token::Kind::Number) {
            const auto number =
                parseNumber(first.text.substr(0, first.text.find_last_not_of("fF") + 1));
            return number ? std::optional(sign * *number) : std::nullopt;
        }
        const Symbol* constant = isName(value.first) ? lookUp(value.first) : nullptr;
        if (!constant || !constant->type.isConst || constant->kind != Symbol::Kind::Variable) break;
        value = firstValueOf(*constant);
    }
    return std::nullopt;
}

} // namespace palanca

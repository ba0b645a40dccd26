#include "syntax/source/LiveNumber.h"

#include "runtime/numbers/Numbers.h"
#include "syntax/source/FrozenNames.h"
#include "syntax/source/LiveCopy.h"
#include "syntax/source/WrittenNumber.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace palanca {
namespace {

struct TypedValue {
    std::string_view type;
    double value = 0;
};

/// As the compiler reads it: a float is rounded once, and not by way of a double.
template <class Number>
std::optional<TypedValue> fractionalValue(std::string_view type, std::string_view digits) {
    Number value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return TypedValue{type, double(value)};
}

std::optional<TypedValue> typedValueOf(std::string_view spelling) {
    spelling.remove_prefix(std::min(spelling.size(), spelling.find_first_not_of(' ')));
    spelling = spelling.substr(0, spelling.find_last_not_of(' ') + 1);
    const bool isNegative = spelling.starts_with('-');
    const std::optional<WrittenNumber> written = numberAt(spelling, 0);
    const std::optional<Literal> literal = parseLiteral(spelling.substr(isNegative ? 1 : 0));
    if (!written || written->span.length != spelling.size() || !literal) return std::nullopt;

    const std::string_view suffix = literal->suffix;
    if (written->hasPoint || written->suffix.size() > suffix.size()) {
        spelling.remove_suffix(suffix.size());
        if (suffix == "f" || suffix == "F") return fractionalValue<float>("float", spelling);
        return suffix.empty() ? fractionalValue<double>("double", spelling) : std::nullopt;
    }
    if (literal->value > std::numeric_limits<int>::max() || !suffix.empty()) return std::nullopt;
    return TypedValue{"int", double(written->steps)};
}

/// The compiler refuses a variable in most such places. For an array in a function g++ takes it,
/// and makes another kind of array, so a size must be noticed here.
bool isNeededByCompiler(const SyntaxTree& tree, Index number) {
    if (tree.around(number, Node::Kind::Enum) || tree[number - 1] == "case") return true;
    for (Index open = tree.parent(number); open != none; open = tree.parent(open)) {
        Index first = open;
        while (tree[first - 1] == "]" && tree.partner(first - 1) != none)
            first = tree.partner(first - 1);
        if (tree[open] == "[" && (tree.declaredAt(first - 1) || tree.isBuiltInType(first - 1)))
            return true;
    }
    const Node* variable = tree.around(number, Node::Kind::Variable);
    for (const Node* node : {variable, tree.around(number, Node::Kind::Function)})
        for (Index i = node ? node->first : 0; node && i < node->name; i++)
            if (among(tree[i], "constexpr consteval constinit")) return true;
    if (!variable) return false;

    Index name = number;
    while (name > variable->name && !tree.declaredAt(name)) name--;
    const Symbol* symbol = tree.declaredAt(name);
    if (!symbol || !symbol->type.isConst || symbol->type.isArray ||
        among(Token{.text = symbol->type.name}, "float double Box Color Sound Vec"))
        return false;
    const auto frozen = frozenNames(tree);
    return !frozen || frozen->contains(tree[name].text);
}

} // namespace

std::optional<LiveNumber> LiveNumber::of(std::string_view source, TextSpan number) {
    const std::optional<TypedValue> value =
        typedValueOf(source.substr(number.offset, number.length));
    const SyntaxTree tree(source);
    const Index last = tree.at(number.offset + number.length - 1);
    const bool isInMacro = tree[last].end() != number.offset + number.length;
    if (!value || isInMacro || isNeededByCompiler(tree, last)) return std::nullopt;

    LiveNumber live;
    live.m_before = source.substr(0, number.offset);
    live.m_before.erase(live.m_before.find_last_not_of(' ') + 1); // a sign may bring a blank
    live.m_after = source.substr(number.offset + number.length);
    live.m_type = value->type;
    const std::size_t byteOrderMark = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    // It reads the constant's variable, and not the constant, which a global's first value would
    // freeze. The plus makes that a value, as a literal is, and not something to write to.
    live.m_copy.append("const ").append(live.m_type).append(" ").append(liveNumberName);
    live.m_copy.append(" = 0;\n#line 1\n").append(live.m_before, byteOrderMark);
    live.m_copy.append(" +").append(livePrefix).append(liveNumberName).append(live.m_after);
    return live;
}

std::optional<double> LiveNumber::valueIn(std::string_view source) const {
    const std::size_t around = m_before.size() + m_after.size();
    if (source.size() <= around || !source.starts_with(m_before) || !source.ends_with(m_after))
        return std::nullopt;
    const std::optional<TypedValue> value =
        typedValueOf(source.substr(m_before.size(), source.size() - around));
    return value && value->type == m_type ? std::optional(value->value) : std::nullopt;
}

} // namespace palanca

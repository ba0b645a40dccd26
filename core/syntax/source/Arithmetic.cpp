#include "syntax/source/Arithmetic.h"

#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {
namespace {

constexpr std::size_t longestArithmetic = 100; // tokens; it bounds the recursion

class Calculator {
public:
    Calculator(TokenSpan tokens, const std::vector<Constant>& constants)
        : m_rest(tokens), m_constants(constants) {}

    std::optional<double> result() {
        const double value = sum().value;
        return m_rest.empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    struct Operand {
        double value = NAN; ///< what cannot be worked out spoils every result
        bool isInt = false;
    };

    bool take(std::string_view symbol) {
        if (m_rest.empty() || m_rest[0] != symbol) return false;
        m_rest = m_rest.subspan(1);
        return true;
    }

    Operand sum() {
        Operand left = product();
        for (bool adds = false; (adds = take("+")) || take("-");) {
            const Operand right = product();
            left = {left.value + (adds ? right.value : -right.value), left.isInt && right.isInt};
        }
        return left;
    }

    Operand product() {
        Operand left = operand();
        for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
            const Operand right = operand();
            left = {multiplies ? left.value * right.value : left.value / right.value,
                    left.isInt && right.isInt};
            if (left.isInt) left.value = std::trunc(left.value);
        }
        return left;
    }

    Operand operand() {
        if (take("-")) {
            const Operand positive = operand();
            return {-positive.value, positive.isInt};
        }
        if (take("(")) {
            const Operand inner = sum();
            return take(")") ? inner : Operand{};
        }
        if (m_rest.empty()) return {};
        const Token& token = m_rest[0];
        m_rest = m_rest.subspan(1);
        return valueOf(token);
    }

    Operand valueOf(const Token& token) const {
        if (const Constant* constant = findByName(m_constants, token.text))
            return {constant->value, constant->type == Constant::Type::Int ||
                                         constant->type == Constant::Type::Bool};
        const auto literal =
            token.kind == Token::Kind::Number ? parseLiteral(token.text) : std::nullopt;
        if (!literal) return {};
        const bool isHex = token.text.find_first_of("xX") != std::string_view::npos;
        return {literal->value, isHex || token.text.find_first_of(".eE") == std::string_view::npos};
    }

    TokenSpan m_rest;
    const std::vector<Constant>& m_constants;
};

} // namespace

std::optional<double> evaluateArithmetic(TokenSpan tokens, const std::vector<Constant>& constants) {
    if (tokens.size() > longestArithmetic) return std::nullopt;
    return Calculator(tokens, constants).result();
}

} // namespace palanca

#pragma once

#include "syntax/source/Constants.h"
#include "syntax/tree/SyntaxTree.h"

namespace palanca {

/// Follows an expression back to the places where its value may be written out: through
/// variables, parameters, returns, arrays and both sides of a `?`. It only reads, so it is a guess.
class Origins {
public:
    Origins(const SyntaxTree& tree, const std::vector<Constant>& constants);

    /// The likeliest first. What cannot be followed any further comes back as it is.
    std::vector<TokenSpan> of(TokenSpan expression);
    /// What stands between the commas of `{1, 2}`, `Color{1, 2}` or `mix(1, 2)`.
    static std::vector<TokenSpan> partsOf(TokenSpan value);
    std::optional<double> numberOf(TokenSpan expression);

    /// From now on, an index that is spelled like this one is taken to be `item`.
    void suppose(TokenSpan index, std::size_t item);
    /// What stands in the last square brackets, if the expression ends in some.
    TokenSpan indexOf(TokenSpan expression) const;

private:
    void follow(TokenSpan expression, std::vector<TokenSpan>& found);
    std::vector<TokenSpan> stepBack(TokenSpan expression);
    std::vector<TokenSpan> itemsOf(TokenSpan array, TokenSpan index);
    std::vector<TokenSpan> valuesGivenTo(const Symbol& symbol) const;
    std::vector<TokenSpan> argumentsFor(const Symbol& parameter) const;
    std::vector<TokenSpan> returnsOf(std::string_view function) const;
    TokenSpan between(Index first, Index end) const;

    const SyntaxTree& m_tree;
    const std::vector<Constant>& m_constants;
    TokenSpan m_supposedIndex;
    std::size_t m_supposedItem = 0;
    int m_depth = 0;
    int m_stepsLeft = 20'000; ///< code can go in circles, and branch at every step
};

} // namespace palanca

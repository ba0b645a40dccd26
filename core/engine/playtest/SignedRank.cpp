#include "engine/playtest/SignedRank.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace palanca {
namespace {

constexpr std::size_t mostPairsCountedExactly = 60;

/// Twice each rank, so that the mean rank that equal sizes share is a whole number.
std::vector<std::size_t> doubledRanks(const std::vector<double>& bySize) {
    std::vector<std::size_t> ranks;
    while (ranks.size() < bySize.size()) {
        const std::size_t first = ranks.size();
        std::size_t end = first + 1;
        while (end < bySize.size() && std::abs(bySize[end]) == std::abs(bySize[first])) end++;
        ranks.resize(end, first + 1 + end);
    }
    return ranks;
}

/// The chance that a fair coin for each rank picks ranks that add up to `sum` or less.
double exactRankTail(const std::vector<std::size_t>& ranks, std::size_t sum) {
    std::vector<double> chances(sum + 1);
    chances[0] = 1;
    for (const std::size_t rank : ranks)
        for (std::size_t total = sum + 1; total-- > 0;)
            chances[total] = (chances[total] + (total >= rank ? chances[total - rank] : 0)) / 2;
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

double normalRankTail(const std::vector<std::size_t>& ranks, std::size_t sum) {
    double mean = 0;
    double variance = 0;
    std::size_t step = 0; // between the sums that can occur
    for (const std::size_t rank : ranks) {
        mean += double(rank) / 2;
        variance += double(rank) * double(rank) / 4;
        step = std::gcd(step, rank);
    }
    return std::erfc((mean - double(sum) - double(step) / 2) / std::sqrt(2 * variance)) / 2;
}

} // namespace

SignedRank signedRankTest(std::vector<double> differences) {
    std::erase(differences, 0.0);
    std::ranges::sort(differences, {}, [](double difference) { return std::abs(difference); });
    const std::vector<std::size_t> ranks = doubledRanks(differences);
    std::size_t above = 0;
    std::size_t below = 0;
    for (std::size_t i = 0; i < ranks.size(); i++) (differences[i] > 0 ? above : below) += ranks[i];
    if (above == below) return {};

    const auto tail = ranks.size() <= mostPairsCountedExactly ? exactRankTail : normalRankTail;
    return {std::min(1.0, 2 * tail(ranks, std::min(above, below))), above > below ? 1 : -1};
}

} // namespace palanca

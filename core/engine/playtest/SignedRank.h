#pragma once

#include <vector>

namespace palanca {

struct SignedRank {
    double p = 1;      ///< the chance of a lean this strong, either way, from luck alone
    int direction = 0; ///< 1 if the differences lean above zero, -1 below
};

/// Wilcoxon's test of paired differences. It asks nothing of their distribution, and with
/// differences of only -1, 0 and 1, such as those of wins, it is McNemar's test.
SignedRank signedRankTest(std::vector<double> differences);

} // namespace palanca

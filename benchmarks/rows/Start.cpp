// From starting the program to its game on the screen, beside an empty window.

#include "rig/Launch.h"
#include "rows/Rows.h"

namespace palanca::benchmark {

void measureStart(Table& table) {
    const Program program = Program::palanca();
    std::vector<double> starts;
    std::vector<double> baselines;
    for (int round = 0; round < 21; round++) {
        starts.push_back(Launch(program).milliseconds());
        baselines.push_back(Launch(Program::emptyWindow()).milliseconds());
    }
    table.add("Start to a playable frame", {median(starts), "ms"}, {median(baselines), "ms"},
              atMost(1.5));
}

} // namespace palanca::benchmark

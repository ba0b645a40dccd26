#pragma once

#include <string_view>
#include <vector>

namespace palanca {

/// Pairs the lines of the code that runs with those of a text that has been edited since. Lines
/// count from 1, and one that was written, rewritten or removed is paired with 0.
class LineMap {
public:
    LineMap() = default;
    LineMap(std::string_view built, std::string_view edited);

    int toEdited(int builtLine) const { return lookUp(m_edited, builtLine); }
    int toBuilt(int editedLine) const { return lookUp(m_built, editedLine); }
    bool operator==(const LineMap&) const = default;

private:
    static int lookUp(const std::vector<int>& lines, int line);

    std::vector<int> m_edited;
    std::vector<int> m_built;
};

} // namespace palanca

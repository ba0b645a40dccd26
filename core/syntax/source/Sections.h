#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

/// The lines from one `// @lesson name` to the last that holds anything before the next.
struct CodeSection {
    std::string name;
    int firstLine = 0;
    int lastLine = 0;
    bool operator==(const CodeSection&) const = default;
};

std::vector<CodeSection> findSections(std::string_view source);

/// The name in a comment such as `// @lesson jump`; empty for any other comment.
std::string_view sectionName(std::string_view comment);

} // namespace palanca

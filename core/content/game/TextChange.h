#pragma once

#include <string>
#include <string_view>

namespace palanca {

/// One stretch of UTF-8 text replaced by another.
struct TextChange {
    std::size_t offset = 0;
    std::string removed;
    std::string inserted;

    /// The smallest such change, cut at whole characters.
    static TextChange between(std::string_view before, std::string_view after);

    bool isEmpty() const { return removed.empty() && inserted.empty(); }
    TextChange reversed() const { return {offset, inserted, removed}; }
    std::string appliedTo(std::string text) const {
        return text.replace(offset, removed.size(), inserted);
    }
};

} // namespace palanca

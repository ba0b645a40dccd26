#pragma once

#include "compile/editor/ApiReference.h"

namespace palanca {

struct Completion {
    std::size_t start = 0;      ///< of the word that ends at the caret
    std::vector<ApiName> names; ///< the file's own have no usage and no help
    bool isWelcome = false;     ///< worth showing to someone who did not ask
};

/// The names that could stand at the caret: none in a comment or between quotes.
Completion completeAt(std::string_view source, std::size_t caret, const ApiReference& api);

/// What the API says of the name that covers this offset.
std::vector<ApiName> helpAt(std::string_view source, std::size_t offset, const ApiReference& api);

/// The keyword or the sign of C++ that covers this offset. Empty for a sign that has another
/// meaning than its usual one there, as the < of `List<Vec, 4>` has.
std::string languageAt(std::string_view source, std::size_t offset);

} // namespace palanca

#include "syntax/source/Sections.h"

#include "syntax/tree/Tokens.h"

namespace palanca {

std::string_view sectionName(std::string_view comment) {
    if (!comment.starts_with("//")) return {};
    const auto nextWord = [&comment] {
        comment.remove_prefix(std::min(comment.size(), comment.find_first_not_of(" \t")));
        const std::string_view word = comment.substr(0, comment.find_first_of(" \t"));
        comment.remove_prefix(word.size());
        return word;
    };
    comment.remove_prefix(2);
    return nextWord() == "@lesson" ? nextWord() : "";
}

std::vector<CodeSection> findSections(std::string_view source) {
    std::vector<CodeSection> sections;
    for (const Token& token : tokenize(source)) {
        const std::string_view name = sectionName(token.text);
        if (!name.empty()) sections.push_back({std::string(name), token.line});
        if (!sections.empty()) sections.back().lastLine = token.line;
    }
    return sections;
}

} // namespace palanca

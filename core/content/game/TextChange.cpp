#include "content/game/TextChange.h"

#include <algorithm>

namespace palanca {
namespace {

bool isInsideCharacter(std::string_view text, std::size_t offset) {
    return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80;
}

} // namespace

TextChange TextChange::between(std::string_view before, std::string_view after) {
    auto head = std::size_t(std::ranges::mismatch(before, after).in1 - before.begin());
    while (head > 0 && isInsideCharacter(before, head)) head--;
    before.remove_prefix(head);
    after.remove_prefix(head);

    auto tail = std::size_t(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin());
    while (tail > 0 && isInsideCharacter(before, before.size() - tail)) tail--;
    before.remove_suffix(tail);
    after.remove_suffix(tail);
    return {head, std::string(before), std::string(after)};
}

} // namespace palanca

#pragma once

#include "engine/trace/Program.h"

#include <cstring>
#include <optional>

namespace palanca::trace {

/// A game's memory at one instant, as far as it was copied. Copies share what they do not change.
struct Memory {
    struct Region {
        std::uint64_t address = 0;
        QByteArray bytes;
    };

    /// A `Text` is read in that language.
    static Memory of(SharedProgram program, const Image& image, Language language) {
        Memory memory{std::move(program), image.library, image.game, language, {}};
        for (const Image::Region& region : image.regions)
            memory.regions.push_back({region.address, QByteArray::fromStdString(region.bytes)});
        return memory;
    }

    /// As far as the end of its region; empty if it is in none.
    std::string_view from(std::uint64_t address) const {
        for (const auto& [start, bytes] : regions)
            if (address - start < std::uint64_t(bytes.size()))
                return std::string_view(bytes.constData(), std::size_t(bytes.size()))
                    .substr(address - start);
        return {};
    }

    std::optional<std::string_view> bytes(std::uint64_t address, std::uint64_t size) const {
        const std::string_view rest = from(address);
        return rest.size() < size ? std::nullopt : std::optional(rest.substr(0, size));
    }

    /// A number of up to eight bytes.
    std::optional<std::uint64_t> word(std::uint64_t address, std::uint64_t size = 8) const {
        const std::optional<std::string_view> found = bytes(address, size);
        if (!found || size == 0 || size > 8) return std::nullopt;
        std::uint64_t number = 0;
        std::memcpy(&number, found->data(), size);
        return number;
    }

    SharedProgram program;
    std::uint64_t library = 0;
    std::uint64_t game = 0;
    Language language = Language::English;
    std::vector<Region> regions;
};

using SharedMemory = std::shared_ptr<const Memory>;

} // namespace palanca::trace

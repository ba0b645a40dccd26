#include "runtime/player/MemoryImage.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace palanca::trace {
namespace {

class ProbeReader {
public:
    ProbeReader(const LoadedLibrary& game, const ProgramMemory& memory)
        : m_game(game), m_parts(memory.parts()) {}

    /// Nothing if the probe leads nowhere.
    std::optional<std::uint64_t> read(const Probe& probe) const {
        std::uint64_t at = addressOf(probe.isGlobal ? m_game.start() : m_parts[0].data());
        for (const Probe::Hop& hop : probe.hops)
            if (!take(hop, at)) return std::nullopt;
        pages::Bytes bytes = from(at);
        if (probe.size == Probe::untilZero)
            return digestOf({bytes.begin(), std::ranges::find(bytes, std::byte{})});
        if (bytes.size() < probe.size) return std::nullopt;
        bytes = bytes.first(probe.size);
        return bytes.size() > 8 ? digestOf(bytes) : digestOf(bytes) & probe.mask;
    }

    /// It is one to one in each of its arguments, so a single change always shows.
    static std::uint64_t mixed(std::uint64_t digest, std::uint64_t word) {
        return std::rotl(digest * 0x9E3779B97F4A7C15, 29) ^ word;
    }

private:
    /// Up to eight bytes are their own digest.
    static std::uint64_t digestOf(pages::Bytes bytes) {
        std::uint64_t digest = 0;
        for (std::size_t i = 0; i < bytes.size(); i += 8) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[i], std::min<std::size_t>(8, bytes.size() - i));
            digest = mixed(digest, word);
        }
        return digest;
    }

    bool take(const Probe::Hop& hop, std::uint64_t& at) const {
        std::int32_t count = 0;
        std::array<std::uint64_t, 2> ends{};
        switch (hop.kind) {
        case Probe::Hop::Kind::Move: at += hop.offset; return true;
        case Probe::Hop::Kind::Follow: return load(at, at);
        case Probe::Hop::Kind::NeedCount: return load(at + hop.offset, count) && count > hop.amount;
        case Probe::Hop::Kind::NeedBytes:
            return load(at + hop.offset, ends) && std::int64_t(ends[1] - ends[0]) > hop.amount;
        }
        return false;
    }

    bool load(std::uint64_t address, auto& value) const {
        const pages::Bytes bytes = from(address);
        if (bytes.size() < sizeof value) return false;
        std::memcpy(&value, bytes.data(), sizeof value);
        return true;
    }

    /// As far as the end of the region that it lies in.
    pages::Bytes from(std::uint64_t address) const {
        using Regions = std::span<const pages::Bytes>;
        for (const Regions regions : {Regions(m_parts), Regions(m_game.constants())})
            for (const pages::Bytes region : regions)
                if (const std::uint64_t offset = address - addressOf(region.data());
                    offset < region.size())
                    return region.subspan(offset);
        return {};
    }

    const LoadedLibrary& m_game;
    std::array<pages::Bytes, 4> m_parts;
};

} // namespace

Image imageOf(const LoadedLibrary& game, const ProgramMemory& memory, std::size_t regionBytes) {
    Image image{addressOf(game.start()), addressOf(memory.root()), {}};
    const auto add = [&](pages::Bytes bytes) {
        const std::size_t before = addressOf(bytes.data()) % 8;
        const std::size_t size = std::min((before + bytes.size() + 7) / 8 * 8, regionBytes);
        const char* start = reinterpret_cast<const char*>(bytes.data()) - before;
        image.regions.push_back({addressOf(start), std::string(start, size)});
    };
    for (const pages::Bytes part : {memory.parts()[0], game.globals(), memory.heap()}) add(part);
    for (const pages::Bytes part : game.constants()) add(part);
    return image;
}

Sampled::Reading readProbes(const std::vector<Probe>& probes, const LoadedLibrary& game,
                            const ProgramMemory& memory) {
    const ProbeReader reader(game, memory);
    Sampled::Reading reading;
    for (const Probe& probe : probes) {
        const std::optional<std::uint64_t> bits = reader.read(probe);
        reading.found += bits.has_value();
        reading.bits = ProbeReader::mixed(reading.bits, bits.value_or(0));
    }
    return reading;
}

} // namespace palanca::trace

#pragma once

#include "runtime/player/general/MemoryWords.h"

#include <array>

namespace palanca::general {

/// Tells one situation from another with no help from the game. A fact is a changed value of a word
/// that seldom changes, such as "has the key", as opposed to a clock or a position.
class Facts {
public:
    using Id = std::uint32_t;

    /// Notes which words a move changed.
    void learn(const Words& before, const Words& after);

    struct Tally {
        std::vector<Id> rarest; ///< a few, the rarest first, and one at most of a crowd
        /// For each whole number that has never been as high, or as low, an id of that record.
        std::vector<Id> records;
    };
    /// Counts each fact that holds there. The answer is good until the next call.
    const Tally& count(const Words& memory);
    std::uint32_t timesCounted(Id fact) const { return m_counts[slotOf(fact)]; }
    bool hasUncounted(const Words& memory) const;
    /// False once its word has turned out to be a clock or the like.
    bool isStillAFact(Id fact) const;
    /// One of an array of flags, such as the cells seen so far. Few of those matter.
    bool isOfACrowd(Id fact) const;

private:
    struct Word {
        std::uint32_t index = 0;
        std::uint32_t first = 0;
        std::uint32_t changes = 0;
        int least = 0;
        int most = 0;
        bool isFlags = true;      ///< so far each of its bytes has been 0 or 1
        bool hasLastFlag = false; ///< its fourth byte has been set
        /// The values that it has had, apart from whole numbers. With more it is a measurement.
        std::array<std::uint32_t, 16> others{};
        std::size_t otherCount = 0;
        bool isMeasurement = false;

        void note(std::uint32_t value);
    };

    void noteChange(std::size_t index, std::uint32_t from, std::uint32_t to);
    bool isCalm(const Word& word) const;
    void visitFacts(const Words& memory, const auto& visit) const;
    void noteRecords(const Words& memory);
    static std::size_t slotOf(Id fact) { return (fact * 0x9E3779B1U) >> (32 - slotBits); }

    static constexpr int slotBits = 16;

    std::vector<Word> m_words;           ///< that have ever changed
    std::vector<std::uint16_t> m_places; ///< by index in memory: a place in m_words, from 1
    std::uint32_t m_moves = 0;
    /// Two facts may share a slot, which only makes them seem less rare.
    std::vector<std::uint32_t> m_counts = std::vector<std::uint32_t>(1 << slotBits);
    Tally m_tally;
};

} // namespace palanca::general

#include "runtime/player/general/Facts.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace palanca::general {
namespace {

constexpr std::size_t mostWordsFollowed = 4000;
constexpr std::size_t wordsComparedAtOnce = 32;
constexpr std::uint32_t movesBetweenChangesOfAFact = 8;
constexpr std::size_t rarestFactsTold = 4;
constexpr std::uint32_t flagBits = 0x01010101;

// A word's ids: four for its flags, then its other values, and then its whole numbers.
constexpr Facts::Id idsForAWord = 1024;
constexpr Facts::Id firstIdOfOthers = 4;
constexpr int idOfZero = 512;
constexpr int largestCount = 480;

} // namespace

void Facts::Word::note(std::uint32_t value) {
    isFlags &= (value & ~flagBits) == 0;
    hasLastFlag |= value >> 24 != 0;
    if (isFlags || isMeasurement || wholeNumberIn(value)) return;
    if (std::ranges::count(std::span(others).first(otherCount), value) > 0) return;
    if (otherCount < others.size())
        others[otherCount++] = value;
    else
        isMeasurement = true;
}

void Facts::learn(const Words& before, const Words& after) {
    m_moves++;
    if (m_places.size() < after.size()) m_places.resize(after.size());
    for (std::size_t start = 0; start < after.size(); start += wordsComparedAtOnce) {
        const std::size_t end = std::min(start + wordsComparedAtOnce, after.size());
        if (end <= before.size() &&
            std::memcmp(&before[start], &after[start], (end - start) * sizeof after[0]) == 0)
            continue;
        for (std::size_t i = start; i < end; i++)
            if (wordAt(before, i) != after[i] && !isPartOfAnAddress(before, i) &&
                !isPartOfAnAddress(after, i))
                noteChange(i, wordAt(before, i), after[i]);
    }
}

void Facts::noteChange(std::size_t index, std::uint32_t from, std::uint32_t to) {
    if (m_places[index] == 0) {
        if (m_words.size() == mostWordsFollowed) return;
        const int number = wholeNumberIn(from).value_or(0);
        m_words.push_back({std::uint32_t(index), from, 0, number, number});
        m_words.back().note(from);
        m_places[index] = std::uint16_t(m_words.size());
    }
    Word& word = m_words[m_places[index] - 1];
    word.changes++;
    word.note(to);
}

bool Facts::isCalm(const Word& word) const {
    return !word.isMeasurement && word.changes <= 2 + m_moves / movesBetweenChangesOfAFact;
}

bool Facts::isStillAFact(Id fact) const { return isCalm(m_words[fact / idsForAWord]); }

bool Facts::isOfACrowd(Id fact) const {
    const auto holdsSeveralFlags = [this](std::size_t index) {
        if (index >= m_places.size() || m_places[index] == 0) return false;
        const Word& word = m_words[m_places[index] - 1];
        return word.isFlags && word.hasLastFlag;
    };
    const std::size_t index = m_words[fact / idsForAWord].index;
    return fact % idsForAWord < firstIdOfOthers &&
           (holdsSeveralFlags(index - 1) || holdsSeveralFlags(index + 1));
}

void Facts::visitFacts(const Words& memory, const auto& visit) const {
    for (std::size_t i = 0; i < m_words.size(); i++) {
        const Word& word = m_words[i];
        const std::uint32_t value = wordAt(memory, word.index);
        if (value == word.first || !isCalm(word)) continue;
        const Id ids = Id(i) * idsForAWord;
        if (word.isFlags) {
            for (std::uint32_t bits = (value ^ word.first) & flagBits; bits != 0; bits &= bits - 1)
                visit(ids + Id(std::countr_zero(bits)) / 8);
        } else if (const std::optional<int> whole = wholeNumberIn(value)) {
            if (std::abs(*whole) <= largestCount) visit(ids + Id(idOfZero + *whole));
        } else {
            for (std::size_t other = 0; other < word.otherCount; other++)
                if (word.others[other] == value) visit(ids + firstIdOfOthers + Id(other));
        }
    }
}

const Facts::Tally& Facts::count(const Words& memory) {
    std::vector<Id>& rarest = m_tally.rarest;
    rarest.clear();
    std::optional<Id> ofACrowd;
    visitFacts(memory, [&](Id fact) {
        const std::uint32_t times = ++m_counts[slotOf(fact)];
        if (isOfACrowd(fact)) {
            if (!ofACrowd || times < timesCounted(*ofACrowd)) ofACrowd = fact;
            return;
        }
        if (rarest.size() == rarestFactsTold && times >= timesCounted(rarest.back())) return;
        if (rarest.size() == rarestFactsTold) rarest.pop_back();
        rarest.insert(
            std::ranges::find_if(rarest, [&](Id other) { return timesCounted(other) > times; }),
            fact);
    });
    if (ofACrowd) rarest.push_back(*ofACrowd);
    noteRecords(memory);
    return m_tally;
}

void Facts::noteRecords(const Words& memory) {
    m_tally.records.clear();
    for (Word& word : m_words) {
        if (word.isFlags || word.otherCount > 0) continue;
        const int value = wholeNumberIn(wordAt(memory, word.index)).value_or(word.most);
        if (value > word.most) m_tally.records.push_back(2 * word.index);
        if (value < word.least) m_tally.records.push_back(2 * word.index + 1);
        word.most = std::max(word.most, value);
        word.least = std::min(word.least, value);
    }
}

bool Facts::hasUncounted(const Words& memory) const {
    bool found = false;
    visitFacts(memory, [&](Id fact) { found |= timesCounted(fact) == 0; });
    return found;
}

} // namespace palanca::general

#pragma once

#include "palanca/sight.h"
#include "runtime/wire/Messages.h"

#include <deque>

namespace palanca {

/// What `inspect` said, for a reader inside this process. One IndexedReport serves every look, so
/// that after the first few neither a name nor a box allocates.
class IndexedReport {
public:
    struct Entry {
        std::string name;
        std::optional<double> number{};
        std::vector<Box> boxes{};
        bool hadBoxes = false;    ///< at some look of this run
        bool boxesWanted = false; ///< likewise
    };

    void beginRun();
    void beginLook();

    Entry& entry(const char* name);
    void addBox(const char* name, Box box);

    /// The box "player", or else the first that was reported.
    std::optional<Box> protagonist();
    /// The names whose boxes were asked for in this run, and never there.
    std::vector<std::string> neverSeen() const;

    Report report; ///< all but the numbers and boxes

private:
    Entry& findOrAdd(std::string_view name);

    std::deque<Entry> m_entries;
    std::array<Entry*, 256> m_byAddress{};
    Entry* m_firstWithBoxes = nullptr;
};

} // namespace palanca

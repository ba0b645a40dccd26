#pragma once

#include "runtime/symbols/Entry.h"

#include <map>
#include <set>

namespace palanca::trace {

/// Turns entries into Types, each once, and only those that are asked for.
class TypeTable {
public:
    /// Before any is read: this entry lies in the standard library's namespace.
    void markStandard(const Entry& entry) { m_standard.insert(entry.id()); }

    TypeId idOf(Entry entry);
    std::vector<Type> take() { return std::move(m_types); }

    /// The thing itself cannot change, nor what a reference stands for.
    static bool isConst(Entry type);

private:
    Type read(const Entry& entry);
    Type readArray(const Entry& entry);
    void readMembers(const Entry& entry, Type& type);

    std::vector<Type> m_types{Type{}};
    std::map<std::uint64_t, TypeId> m_ids;
    std::set<std::uint64_t> m_standard;
};

} // namespace palanca::trace

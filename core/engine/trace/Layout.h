#pragma once

#include "runtime/wire/Symbols.h"

namespace palanca::trace {

/// How the values of a type are read, once `List`, `Text` and the standard containers are known for
/// what they are.
struct Layout {
    enum class Form {
        Unreadable,
        Scalar,
        Reference,
        Pointer, ///< at `itemsAt`; smart ones too
        Struct,
        Array,   ///< `capacity` items from `itemsAt`
        List,    ///< as an array, of which the int at `countAt` are in use
        Vector,  ///< two pointers at `itemsAt`, to its start and its end
        Bits,    ///< a std::vector<bool>, with its start at `itemsAt` and its end at `countAt`
        CString, ///< a pointer at `itemsAt`
        String,  ///< likewise, with its length at `countAt`
        Text,
    };

    Form form = Form::Unreadable;
    std::uint64_t size = 0;
    bool isFlat = true; ///< it points at nothing, so equal bytes are equal values
    TypeId item = 0;
    std::uint64_t itemsAt = 0;
    std::uint64_t countAt = 0;
    std::uint64_t capacity = 0;
    std::vector<Type::Member> members{}; ///< with those that it inherits

    const Type::Member* member(std::string_view name) const;
};

/// One for each type. Every TypeId in the table must be a place in it; the rest may be nonsense.
std::vector<Layout> layoutsOf(const std::vector<Type>& types);

} // namespace palanca::trace

#pragma once

// What a traced build's debugging information says of its names and types. palanca-symbols reads
// it, apart from the IDE, because the file comes from a stranger's code.

#include <cstdint>
#include <string>
#include <vector>

namespace palanca::trace {

/// A place in Symbols::types. Aliases and `const` are seen through, and 0 is an unknown type.
using TypeId = std::uint32_t;

struct Type {
    enum class Kind : std::uint32_t {
        Unknown,
        Bool,
        Character,
        Signed,
        Unsigned,
        Real,
        Enum,
        Pointer,
        Reference,
        Array,
        Struct,
    };
    struct Member {
        static constexpr std::uint64_t nowhere = ~std::uint64_t(0);
        std::string name; ///< empty for a base class or a nameless union
        TypeId type = 0;
        std::uint64_t offset = 0;
        std::uint32_t firstBit = 0;
        std::uint32_t bits = 0; ///< 0 unless it is a bit-field
        auto fields(auto&& visit) { return visit(name, type, offset, firstBit, bits); }
    };
    struct Enumerator {
        std::string name;
        std::int64_t value = 0;
        auto fields(auto&& visit) { return visit(name, value); }
    };

    Kind kind = Kind::Unknown;
    std::string name; ///< those of the standard library start with std::
    std::uint64_t size = 0;
    TypeId inner = 0;        ///< what it points at, holds or is stored as
    std::uint64_t count = 0; ///< of an array
    std::vector<Member> members;
    std::vector<Enumerator> enumerators;
    auto fields(auto&& visit) {
        return visit(kind, name, size, inner, count, members, enumerators);
    }
};

/// Addresses in the library, from `start` up to `end`.
struct CodeRange {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    bool holds(std::uint64_t address) const { return start <= address && address < end; }
};

struct Variable {
    enum class Home : std::uint32_t { Unknown, Frame, Library, Constant };

    std::string name;
    TypeId type = 0;
    std::uint32_t isConst = 0;
    std::int32_t line = 0; ///< of its name; 0 for a parameter
    std::int32_t column = 0;
    Home home = Home::Unknown;
    /// From its home. Each further one counts from the pointer that the last one led to.
    std::vector<std::int64_t> offsets;
    std::string constant;         ///< its bytes, if it has no place in memory
    std::vector<CodeRange> scope; ///< empty for a whole function
    auto fields(auto&& visit) {
        return visit(name, type, isConst, line, column, home, offsets, constant, scope);
    }
};

struct Function {
    std::string name; ///< with its struct's, as in Ball::move
    CodeRange code;
    std::vector<Variable> variables; ///< outer ones first
    auto fields(auto&& visit) { return visit(name, code, variables); }
};

/// Only the game's own functions and globals.
struct Symbols {
    std::vector<Type> types;
    std::vector<Function> functions;
    std::vector<Variable> globals;
    TypeId game = 0;
    auto fields(auto&& visit) { return visit(types, functions, globals, game); }
};

} // namespace palanca::trace

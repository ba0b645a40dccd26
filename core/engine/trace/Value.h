#pragma once

#include "engine/trace/Memory.h"

#include <QCoreApplication>

namespace palanca::trace {

/// Something in a game's memory at one instant, which never changes. It is a light handle: its
/// parts are read only when they are asked for, so a list of a million costs nothing until then.
class Value {
    Q_DECLARE_TR_FUNCTIONS(Value)

public:
    enum class Kind { Unreadable, Number, Bool, Character, Enum, Text, Pointer, Struct, List };
    /// Some bits of a scalar; a count of 0 is all of them.
    struct Bits {
        std::uint32_t first;
        std::uint32_t count;
    };

    /// A reference becomes what it stands for. With no address, it is unreadable.
    Value(SharedMemory memory, TypeId type, std::optional<std::uint64_t> address, QString path,
          QString name, Bits bits = {0, 0});

    Kind kind() const { return m_kind; }
    /// Within its parent: `speedY`, or `[2]`.
    const QString& name() const { return m_name; }
    /// In C++, from its variable on: `game.obstacles[2].x`. It outlives ticks and edits.
    const QString& path() const { return m_path; }
    QString typeName() const;

    /// One short line of plain text: `-720`, `Play`, `"Hi"`, `{x: 1, y: 2}`, `3 items`, or words
    /// that say that it cannot be read.
    QString text() const;
    /// Also of a bool, a character or an enum.
    std::optional<double> number() const;
    /// Of a text, all of them and with no quotes.
    QString characters() const;
    std::optional<Point> point() const; ///< if it is a Vec
    std::optional<Rect> box() const;    ///< if it is a Box

    /// A struct's members, a list's items, or what a pointer points at.
    int childCount() const { return m_childCount; }
    Value child(int index) const;
    std::optional<Value> member(const QString& name) const;

    // For comparing two instants.
    TypeId type() const { return m_type; }
    std::uint64_t address() const { return m_address; }
    Bits bits() const { return m_bits; }
    /// Where a pointer points.
    std::uint64_t target() const { return m_items; }
    /// It is a pointer, or was reached by a reference.
    bool leadsElsewhere() const { return m_kind == Kind::Pointer || m_isReferred; }
    /// Its parts apart.
    bool isSameOnTheSurface(const Value& other) const;
    /// Skips the children, from that one on, whose bytes show that they are the other's.
    int nextChildToCompare(const Value& other, int from) const;
    /// The same value under another path; with none, its members go by their own names.
    Value named(const QString& path) const;

    /// The number that these bits are, in a scalar of that type.
    static double numberFrom(const Program& program, TypeId type, std::uint64_t word, Bits bits);

private:
    const Program& program() const { return *m_memory->program; }
    const Layout& layout() const { return program().layout(m_type); }
    const Layout& membersLayout() const;
    Kind read();
    Kind readScalar();
    Kind readPointer();
    Kind readList();
    std::optional<std::string> readCharacters() const;
    std::optional<std::string> spellText() const;
    QString scalarText() const;
    QString summary(int depth) const;
    std::optional<std::vector<float>> floatsOf(std::string_view type, int count) const;

    SharedMemory m_memory;
    TypeId m_type;
    std::uint64_t m_address;
    QString m_path;
    QString m_name;
    Bits m_bits;
    Kind m_kind = Kind::Unreadable;
    bool m_isReferred = false;
    std::uint64_t m_word = 0;  ///< of a scalar
    std::uint64_t m_items = 0; ///< where its children start
    int m_childCount = 0;
};

} // namespace palanca::trace

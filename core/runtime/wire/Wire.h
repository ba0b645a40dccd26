#pragma once

// The bytes between the IDE and the player process. Both come from one build, so the format is
// private and has no version. A game can corrupt its process, so reading trusts nothing.

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

namespace palanca::wire {

using Length = std::uint32_t;

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;
template <class T>
concept Sequence = requires(T sequence) {
    sequence.resize(0);
};

class Writer {
public:
    template <class... T> bool operator()(T&... values) { return (put(values), ..., true); }
    std::string bytes;

private:
    void raw(const void* data, std::size_t size) {
        if (size > 0) bytes.append(static_cast<const char*>(data), size);
    }
    template <class... T> void put(std::variant<T...>& choice) {
        auto index = Length(choice.index());
        put(index);
        std::visit([this](auto& value) { this->put(value); }, choice);
    }
    template <class T> void put(T& value) {
        if constexpr (Plain<T>) {
            raw(&value, sizeof value);
        } else if constexpr (Sequence<T>) {
            auto count = Length(value.size());
            put(count);
            if constexpr (Plain<typename T::value_type>)
                raw(value.data(), count * sizeof(typename T::value_type));
            else
                for (auto& item : value) put(item);
        } else {
            value.fields(*this);
        }
    }
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}
    template <class... T> bool operator()(T&... values) { return (get(values) && ...); }

private:
    bool raw(void* data, std::size_t size) {
        if (size > m_rest.size()) return false;
        if (size > 0) std::memcpy(data, m_rest.data(), size);
        m_rest.remove_prefix(size);
        return true;
    }
    template <class... T> bool get(std::variant<T...>& choice) {
        Length wanted = 0;
        Length index = 0;
        return get(wanted) && ((index++ == wanted && get(choice.template emplace<T>())) || ...);
    }
    template <class T> bool get(T& value) {
        if constexpr (Plain<T>) {
            return raw(&value, sizeof value);
        } else if constexpr (Sequence<T>) {
            Length count = 0;
            if (!get(count)) return false;
            // Memory is taken only for items that are really there, whatever the count says.
            value.clear();
            if constexpr (Plain<typename T::value_type>) {
                const std::size_t size = count * sizeof(typename T::value_type);
                if (size > m_rest.size()) return false;
                value.resize(count);
                return raw(value.data(), size);
            } else {
                while (value.size() < count)
                    if (!get(value.emplace_back())) return false;
                return true;
            }
        } else {
            return value.fields(*this);
        }
    }

    std::string_view m_rest;
};

/// A message as it travels: its length, then its body.
template <class Message> std::string encode(Message message) {
    Writer writer;
    Length length = 0;
    writer(length, message);
    length = Length(writer.bytes.size() - sizeof length);
    std::memcpy(writer.bytes.data(), &length, sizeof length);
    return std::move(writer.bytes);
}

template <class Message> std::optional<Message> decode(std::string_view body) {
    Message message;
    if (!Reader(body)(message)) return std::nullopt;
    return message;
}

} // namespace palanca::wire

#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace palanca {

/// An expected failure, already worded in the user's language.
struct Error {
    QString message;
    bool isTheComputers = false; ///< no code is to blame, so nothing may be marked down for it

    static Error ofComputer(QString message) { return {std::move(message), true}; }
};

/// What an action with no value returns: nothing, or why it failed.
using Failure = std::optional<Error>;

template <class Value> class [[nodiscard]] Result {
public:
    Result(Value value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(m_outcome); }
    Value& operator*() { return std::get<Value>(m_outcome); }
    const Value& operator*() const { return std::get<Value>(m_outcome); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<Value, Error> m_outcome;
};

} // namespace palanca

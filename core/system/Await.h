#pragma once

#include <QEventLoop>

#include <optional>

namespace palanca {

/// Calls `start`, and runs the event loop until the signal has come. It returns the signal's value.
template <class Sender, class Value>
Value awaitSignal(Sender& sender, void (Sender::*signal)(const Value&), const auto& start) {
    QEventLoop loop;
    std::optional<Value> result;
    QObject::connect(&sender, signal, &loop, [&](const Value& value) {
        result.emplace(value);
        loop.quit();
    });
    start();
    while (!result) loop.exec();
    return *result;
}

} // namespace palanca

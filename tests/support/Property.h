#pragma once

#include <rapidcheck.h>

#include <initializer_list>
#include <vector>

/// Draws inside an rc::check. Each covers its whole range from the first case on.
namespace palanca::test {

/// Both ends included.
inline int anyInt(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class Item> Item anyOf(std::initializer_list<Item> items) {
    return items.begin()[anyInt(0, int(items.size()) - 1)];
}

} // namespace palanca::test

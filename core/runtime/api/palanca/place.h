// Lets the glue make a Game or a Bot where the player process wants it, with no standard header.
#pragma once

namespace palanca {
struct Place {
    void* address;
};
} // namespace palanca

inline void* operator new(decltype(sizeof 0) /*size*/, palanca::Place place) {
    return place.address;
}

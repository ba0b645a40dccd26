#pragma once

#include <QString>

#include <string>

/// Builds are kept by their live copy. None ever comes from a game's own folder.
namespace palanca::buildCache {

/// The library that was shipped or built for this live copy; empty if there is none.
QString find(const std::string& liveCopy);

/// Where to put a new one, after dropping the oldest if there are too many.
QString placeFor(const std::string& liveCopy);

/// The user's cache, or a temporary folder if that cannot be written.
QString folder();

} // namespace palanca::buildCache

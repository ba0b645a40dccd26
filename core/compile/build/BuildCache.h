#pragma once

#include "compile/build/Library.h"

#include <QString>

#include <optional>
#include <string>

/// Builds are kept by their live copy and their toolchain. None ever comes from a game's own
/// folder. The cache only saves time: what it has lost or spoiled is built again.
namespace palanca::buildCache {

/// The library that was shipped for this live copy, or built for it by the present compiler.
std::optional<Library> find(const std::string& liveCopy, Flavour flavour = Flavour::Plain);

/// Drops the oldest if there are too many.
void keep(const std::string& liveCopy, const Library& library, Flavour flavour = Flavour::Plain);

QString folder();

} // namespace palanca::buildCache

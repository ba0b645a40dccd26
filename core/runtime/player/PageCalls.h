#pragma once

#include "runtime/player/Pages.h"

#include <cstdint>

/// What Pages.cpp asks of the operating system, always in whole pages. A failure stops the game.
namespace palanca::pages::calls {

std::size_t pageSize();
/// Addresses with no memory behind them: from `wanted` on, if those are free.
std::byte* reserve(std::uintptr_t wanted, std::size_t size);
/// Puts zeros behind reserved addresses.
void commit(Bytes bytes);
/// Leaves them reserved.
void decommit(Bytes bytes);
void setWritable(Bytes bytes, bool isWritable);

} // namespace palanca::pages::calls

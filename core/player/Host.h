#pragma once

// Everything that the player asks of the operating system. A port replaces the *Posix.cpp files.

#include "wire/Messages.h"

#include <string_view>

namespace palanca::host {

/// Moves the IDE's pipes out of the game's reach, sends what the game prints to standard error,
/// limits memory, ties this process's life to its parent's, and turns crashes into Faults.
void prepareProcess();

/// Loads the built game, or stops with a Fault.
void loadGame(const char* path);
const void* gameSymbol(const char* name);

/// Loads the library that plays the game and gives one of its symbols, or stops with a Fault.
const void* loadBot(const std::string& path, const char* symbol);

/// Loads a built checks.cpp, or stops with a Fault. Null if it has no such symbol.
void* loadChecks(const std::string& path, const std::string& symbol);
/// For the `move` of a Fault.
void noteMove(std::int32_t move);

/// From now on this process gives way to the window, and to whatever else the user runs.
void giveWay();

/// False once the IDE has gone.
bool receive(void* data, std::size_t size);
/// A message waits here until receive(), a Fault, or a good many more: each write wakes the IDE.
void send(std::string_view bytes);

void allowPrinting(bool allowed);

/// The bytes that `new` and malloc have handed out and not taken back.
std::size_t heapInUse();

/// While it is on, a game that does not reach progress() in time is stopped as hung.
void watch(bool on);
void progress(Tick tick);

/// Sends a Fault, with the game's part of the stack, and ends the process.
[[noreturn]] void stop(Fault::Kind kind, int index = 0, int size = 0, const char* text = "");

} // namespace palanca::host

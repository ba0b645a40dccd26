#pragma once

#include "runtime/player/Simulation.h"

namespace palanca::trace {

Answer answerTo(const Question& question, const LoadedLibrary& game, Simulation& simulation);

} // namespace palanca::trace

#pragma once

#include "engine/playtest/Plan.h"
#include "rig/Table.h"
#include "rig/Usage.h"
#include "rig/Window.h"

/// One function and one file for each row of docs/performance.md.
namespace palanca::benchmark {

void measureDrawing(Table& table);
void measureFrames(Table& table);
void measureLatency(Table& table);
void measureReload(Table& table);
void measureEdit(Table& table, const GameFolder& game); ///< a part of that row
void measureSeeking(Table& table);
void measureDragging(Table& table);
void measureInside(Table& table);
void measureBots(Table& table);
void measureGeneralBot(Table& table);
void measureGeneralSkill(Table& table); ///< a part of that row
void measureStart(Table& table);
void measureMemory(Table& table);
void measureWeb(Table& table);
void measureIdle(Table& table);
void measureTenfold(Table& table);
void measureGrading(Table& table);

// What the last row measures again, at ten times the size.

/// Of 400 periods of the 60 Hz clock, while a slider is dragged.
double framesOnTime(Window& window);
/// To random ticks of the run in view.
std::vector<double> seekTimes(Window& window, int count);
/// From a new value of a constant, while paused, to its ghosts on the screen.
std::vector<double> ghostTimes(Window& window, int count);
/// The seconds that bots play in a second of CPU time, of all processes together.
double botSpeed(Plan plan);

/// The baseline of every build: g++ -O2 on an empty main with five standard headers.
double timeEmptyMain();

} // namespace palanca::benchmark

#pragma once

#include "compile/mistakes/Code.h"
#include "runtime/wire/Messages.h"

namespace palanca {

/// The camera that the world is drawn with, if that is not the one that `inspect` reports.
std::optional<Point> cameraAtOdds(const Frame& frame);

Problem noteOfCameras(const mistakes::Code& code, Point drawn, Point reported);

} // namespace palanca

#pragma once

#include "palanca/canvas.h"
#include "palanca/inspector.h"
#include "runtime/player/IndexedReport.h"
#include "runtime/wire/Messages.h"

struct Canvas::State {
    palanca::DrawList& list;
    const palanca::View& view;
    palanca::Tick tick = 0;

    Vec camera{};
    Vec shake{};
    palanca::Transform origin{};
    float opacity = 1;
    double screensPainted = 0;
};

struct Inspector::State {
    palanca::Report& report;
    const palanca::View& view;
    palanca::IndexedReport* seen = nullptr; ///< takes the numbers and boxes, in the report's place
    int entries = 0;
};

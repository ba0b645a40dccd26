#pragma once

#include "palanca/canvas.h"
#include "palanca/inspector.h"
#include "wire/Messages.h"

struct Canvas::State {
    palanca::DrawList& list;
    const palanca::View& view;
    palanca::Tick tick = 0;

    Vec camera{};
    Vec shake{};
    palanca::Transform origin{};
    float opacity = 1;
};

struct Inspector::State {
    palanca::Report& report;
    const palanca::View& view;
    int entries = 0;
};

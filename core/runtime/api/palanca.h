// The Palanca game API, level 1. docs/api.en.md explains it with examples.
//
// A game is one file that includes this header and defines:
//
//   const Vec SCREEN = {640, 360};                    // optional
//   struct Game { ... };                              // all that one run remembers
//   void update(Game& game, const Input& input);      // 60 times a second
//   void draw(const Game& game, Canvas& canvas);      // paints one frame
//   void inspect(const Game& game, Inspector& show);  // optional
//
// The global names of a level are frozen, since a new one could clash with a learner's own:
// additions are members. The one standard header is tiny, which keeps a build near instant.
#pragma once

#include "palanca/canvas.h"
#include "palanca/geometry.h"
#include "palanca/grid.h"
#include "palanca/input.h"
#include "palanca/inspector.h"
#include "palanca/list.h"
#include "palanca/numbers.h"
#include "palanca/run.h"

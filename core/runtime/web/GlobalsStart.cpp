// Linked just before the game, so that these two lie just before its globals: those with a first
// value, and those that start at zero. GlobalsEnd.cpp has the two that come after them.
alignas(16) char dataBeforeGame = 1;
alignas(16) char zerosBeforeGame;

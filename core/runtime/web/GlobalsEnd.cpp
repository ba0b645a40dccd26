// Linked just after the game: see GlobalsStart.cpp.
alignas(16) char dataAfterGame = 1;
alignas(16) char zerosAfterGame;

// What `update` can send out of the game. Replays are silent and save nothing.
#pragma once

#include "text.h"

enum class Wave { Sine, Square, Triangle, Saw, Noise };

// A note that slides between two pitches as it fades: {Wave::Square, 300, 600, 0.1}
struct Sound {
    Wave wave = Wave::Square;
    float fromPitch = 440; // in Hz
    float toPitch = 440;
    float seconds = 0.1F;
    float volume = 0.5F; // 0..1
    float delay = 0;     // seconds of silence first, to play several notes as a tune
};

void playSound(Sound sound);
void playSound(const char* file, float volume = 1); // a file from the game's folder

void markMoment(const Text& what); // notes a hit or a point on the run's timeline
void submitScore(int points);      // offers it to the table of best scores; once a run
void playAgain();                  // after this tick a new run starts, with a fresh Game and seed
bool playingAgain();               // this run was started by playAgain(): skip the title

// MinGW's stdlib.h includes this last, which is the chance to make it say what Linux's does. The
// functions are the player's own on both systems.
#pragma once

#include_next <sec_api/stdlib_s.h>

#undef RAND_MAX
#define RAND_MAX 2147483647

extern "C" {
char* strndup(const char* text, size_t most);
void* aligned_alloc(size_t alignment, size_t size);
long random();
void srandom(unsigned seed);
long lrand48();
double drand48();
void srand48(long seed);
unsigned arc4random();
unsigned arc4random_uniform(unsigned limit);
}

// Palanca appends this to checks.cpp. The player process finds each CHECK by its name, so there
// is nothing to hand over.
#pragma once

#include "../check.h"

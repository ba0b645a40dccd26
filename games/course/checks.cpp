// The checks of every chapter. The learner's game has no `inspect`, so they judge its picture.
#include "check.h"

#include "checks/bouncing.h"
#include "checks/bricks.h"
#include "checks/endings.h"
#include "checks/moving.h"
#include "checks/placing.h"
#include "checks/scenery.h"
#include "checks/small-programs.h"
#include "checks/sparks.h"
#include "checks/wall.h"

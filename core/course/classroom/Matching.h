#pragma once

#include "course/classroom/HandIn.h"
#include "course/classroom/Judge.h"

/// Tells which of a learner's games are their versions of the teacher's, and which are their own.
/// docs/grading.md gives the rules.
namespace palanca::matching {

bool isVersionOf(const HandedGame& game, const Judge& judge, const std::vector<Judge>& judges);

/// The games that one of the `judges` marks, the latest edited first.
std::vector<const HandedGame*> gamesFor(const Judge& judge, const std::vector<Judge>& judges,
                                        const HandIn& handIn);

/// A game may be both: a copy that an earlier Palanca made has the id of its model.
bool isOwn(const HandedGame& game, const std::vector<Judge>& judges);

} // namespace palanca::matching

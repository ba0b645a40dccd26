#pragma once

#include "course/setwork/SetWork.h"
#include "system/ScratchFolder.h"

#include <memory>

namespace palanca {

/// A folder for each part of an assignment, to grade by. Those of the teacher's own lessons last
/// as long as any copy of this does.
class SetWorkGames {
public:
    static Result<SetWorkGames> of(const SetWork& work);

    /// In the order of the parts.
    const std::vector<GameFolder>& games() const { return m_games; }

private:
    std::vector<GameFolder> m_games;
    std::vector<std::shared_ptr<ScratchFolder>> m_lessons;
};

} // namespace palanca

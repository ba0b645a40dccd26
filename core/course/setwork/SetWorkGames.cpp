#include "course/setwork/SetWorkGames.h"

namespace palanca {

Result<SetWorkGames> SetWorkGames::of(const SetWork& work) {
    SetWorkGames all;
    for (const SetWork::Part& part : work.parts) {
        if (part.isTeachers) {
            Result<ScratchFolder> folder = ScratchFolder::holding(part.files);
            if (!folder) return folder.error();
            all.m_lessons.push_back(std::make_shared<ScratchFolder>(std::move(*folder)));
        }
        const Result<GameFolder> game = part.isTeachers
                                            ? GameFolder::open(all.m_lessons.back()->path())
                                            : SetWork::installed(part);
        if (!game) return game.error();
        all.m_games.push_back(*game);
    }
    return all;
}

} // namespace palanca

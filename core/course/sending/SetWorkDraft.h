#pragma once

#include "course/exercise/Exercises.h"
#include "course/setwork/SetWork.h"

namespace palanca {

/// An assignment while a teacher makes it: all that could be in it, and what is chosen.
struct SetWorkDraft {
    Q_DECLARE_TR_FUNCTIONS(SetWorkDraft)

public:
    struct Offer {
        SetWork::Part part; ///< with the exercises that are chosen
        std::vector<std::pair<QString, Bilingual>> exercises{}; ///< all of them, with their titles
        Bilingual group{};                                      ///< its course, if it has one
        bool isChosen = false;
        QString origin{}; ///< the folder that a teacher's lesson was read from just now
    };

    /// Every chapter and stock game, with nothing chosen.
    static SetWorkDraft blank();
    /// To change one that was saved. It keeps its id, and so replaces the one that learners have.
    static Result<SetWorkDraft> of(const SetWork& saved);

    /// A teacher's game, or each chapter of their course, all chosen. One that was there already is
    /// brought up to date.
    Failure addLessons(const QString& path);
    /// Or else what it still lacks.
    Result<SetWork> finished() const;

    SetWork work; ///< apart from its parts
    std::vector<Offer> offers{};

private:
    static Result<Offer> offerOf(const GameFolder& game, const SetWork::Part& part);
    Failure addLesson(const GameFolder& game);
};

} // namespace palanca

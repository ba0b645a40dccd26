#include "course/sending/SetWorkDraft.h"

#include "content/game/CourseFolder.h"
#include "course/sending/SetWorkFile.h"
#include "course/setwork/ExerciseTitle.h"
#include "course/setwork/SetWorkGames.h"

#include <QUuid>

namespace palanca {
namespace {

auto offerWithId(std::vector<SetWorkDraft::Offer>& offers, const QString& id) {
    return std::ranges::find(offers, id, [](const auto& offer) { return offer.part.id; });
}

} // namespace

SetWorkDraft SetWorkDraft::blank() {
    SetWorkDraft draft{{.id = QUuid::createUuid().toString(QUuid::Id128)}};
    const auto add = [&draft](const GameFolder& game, const Bilingual& group) {
        Result<Offer> offer = offerOf(game, {.id = game.id, .title = game.title});
        if (!offer) return;
        offer->group = group;
        draft.offers.push_back(*offer);
    };
    for (const CourseFolder& course : CourseFolder::stock())
        for (const GameFolder& chapter : course.chapters) add(chapter, course.title);
    for (const GameFolder& game : GameFolder::stock()) add(game, {});
    return draft;
}

Result<SetWorkDraft> SetWorkDraft::of(const SetWork& saved) {
    const Result<SetWorkGames> games = SetWorkGames::of(saved);
    if (!games) return games.error();
    SetWorkDraft draft{saved, blank().offers};
    draft.work.parts.clear();
    for (std::size_t i = 0; i < saved.parts.size(); i++) {
        Result<Offer> offer = offerOf(games->games()[i], saved.parts[i]);
        if (!offer) return offer.error();
        auto place = offerWithId(draft.offers, saved.parts[i].id);
        if (place == draft.offers.end()) place = draft.offers.insert(place, *offer);
        if (!offer->part.isTeachers) offer->group = place->group;
        offer->isChosen = true;
        *place = *offer;
    }
    return draft;
}

Result<SetWorkDraft::Offer> SetWorkDraft::offerOf(const GameFolder& game,
                                                  const SetWork::Part& part) {
    const Result<Exercises> exercises = Exercises::read(game);
    if (!exercises) return exercises.error();
    Offer offer{.part = part, .group = part.course};
    for (const QString& id : exercises->ids())
        offer.exercises.emplace_back(id, titleOfExercise(*exercises, id));
    return offer;
}

Failure SetWorkDraft::addLessons(const QString& path) {
    if (!CourseFolder::isOne(path)) {
        const Result<GameFolder> game = GameFolder::open(path);
        return game ? addLesson(*game) : game.error();
    }
    const Result<CourseFolder> course = CourseFolder::open(path);
    if (!course) return course.error();
    for (const GameFolder& chapter : course->chapters)
        if (Failure failure = addLesson(chapter)) return failure;
    return std::nullopt;
}

Failure SetWorkDraft::addLesson(const GameFolder& game) {
    SetWork others;
    for (const Offer& offer : offers)
        if (!offer.origin.isEmpty() && offer.origin != game.path)
            others.parts.push_back({offer.part.id});
    const Result<SetWork::Part> part = SetWorkFile::lessonFrom(game, others);
    Result<Offer> offer = part ? offerOf(game, *part) : part.error();
    if (!offer) return offer.error();
    offer->isChosen = true;
    offer->origin = game.path;

    const auto former = offerWithId(offers, part->id);
    const bool keepsChoice = former != offers.end() && former->isChosen;
    for (const auto& exercise : offer->exercises)
        if (!keepsChoice || former->part.exercises.contains(exercise.first) ||
            std::ranges::none_of(former->exercises,
                                 [&](const auto& known) { return known.first == exercise.first; }))
            offer->part.exercises << exercise.first;
    if (former == offers.end())
        offers.push_back(*offer);
    else
        *former = *offer;
    return std::nullopt;
}

Result<SetWork> SetWorkDraft::finished() const {
    SetWork whole = work;
    whole.title = work.title.simplified();
    for (const Offer& offer : offers)
        if (offer.isChosen) whole.parts.push_back(offer.part);
    if (whole.title.isEmpty()) return Error{tr("Give the assignment a title.")};
    if (whole.parts.empty() && !whole.asksForOwnGame)
        return Error{tr("Tick a chapter, an exercise or a game of their own.")};
    if (whole.parts.size() > SetWork::mostParts)
        return Error{tr("An assignment holds at most %1 lessons.").arg(SetWork::mostParts)};
    if (whole.note.size() > SetWork::longestNote)
        return Error{tr("The note is longer than %1 letters.").arg(SetWork::longestNote)};
    return whole;
}

} // namespace palanca

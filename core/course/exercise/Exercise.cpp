#include "course/exercise/Exercise.h"

namespace palanca {

Exercise Exercise::ofPage(const PageQuestion& question) {
    Exercise exercise{.id = "page:" + question.id,
                      .kind = Kind::Predict,
                      .goal = question.page,
                      .explanation = question.afterwards};
    if (question.aboutCode)
        exercise.steps.push_back({.requirements = {{question.text, *question.aboutCode}}});
    else
        exercise.prediction = question.text;
    return exercise;
}

const Question* Exercise::question() const {
    if (steps.empty() || steps.front().requirements.empty()) return nullptr;
    return std::get_if<Question>(&steps.front().requirements.front().test);
}

std::vector<bool> Exercise::inPresentSteps(const std::vector<bool>& stored) const {
    if (stored.empty() || steps.empty() || stored.size() == steps.size() ||
        int(stored.size()) != std::ranges::max(steps, {}, &Step::earlier).earlier)
        return stored;
    std::vector<bool> passed;
    for (const Step& step : steps)
        passed.push_back(step.earlier > 0 && stored[std::size_t(step.earlier) - 1]);
    return passed;
}

QStringList Exercise::allTexts() const {
    QStringList texts{goal, explanation};
    for (const Step& step : steps) texts << step.text;
    return texts + hints;
}

} // namespace palanca

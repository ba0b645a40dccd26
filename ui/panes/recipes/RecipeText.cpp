#include "panes/recipes/RecipeText.h"

namespace palanca {

QString RecipeText::linesOf(const Recipe& step) {
    const auto block = [](const QString& caption, const QString& code) {
        return "\n\n" + caption + "\n\n```cpp\n" + code + "```\n";
    };
    QString markdown;
    for (const auto& [place, code] : step.code) markdown += block(captionOf(place), code);
    for (const Recipe::Swap& swap : step.swaps) {
        if (!swap.renews.isEmpty())
            markdown += block(tr("In place of the one of that name:"), swap.to);
        else if (swap.to.isEmpty())
            markdown += block(tr("In place of this line:"), swap.from);
        else
            markdown += block(tr("Where it says:"), swap.from) + block(tr("It becomes:"), swap.to);
    }
    return markdown;
}

QString RecipeText::captionOf(Recipe::Place place) {
    switch (place) {
    case Recipe::Place::Top: return tr("Above `struct Game`:");
    case Recipe::Place::Game: return tr("Inside `struct Game`:");
    case Recipe::Place::Functions: return tr("Above `update`:");
    case Recipe::Place::First: return tr("At the start of `update`:");
    case Recipe::Place::Update: return tr("At the end of `update`:");
    case Recipe::Place::Backdrop: return tr("In `draw`, right after `canvas.clear`:");
    case Recipe::Place::World: return tr("In `draw`, before any text:");
    case Recipe::Place::Screen: return tr("At the end of `draw`:");
    case Recipe::Place::Inspect: break;
    }
    return tr("At the end of `inspect`:");
}

} // namespace palanca

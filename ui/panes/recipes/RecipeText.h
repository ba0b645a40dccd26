#pragma once

#include "content/starter/Recipe.h"

#include <QCoreApplication>

namespace palanca {

/// Says what goes where, in Markdown.
class RecipeText {
    Q_DECLARE_TR_FUNCTIONS(RecipeText)

public:
    static QString linesOf(const Recipe& step);

private:
    static QString captionOf(Recipe::Place place);
};

} // namespace palanca

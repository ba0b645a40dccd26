#include "content/starter/Recipe.h"

namespace palanca {

Recipe Recipe::parse(const QString& id, const QString& text) {
    static const QStringList places{"@top",      "@game",  "@functions", "@first",  "@update",
                                    "@backdrop", "@world", "@screen",    "@inspect"};
    Recipe recipe{id};
    qsizetype place = -1;
    for (const QString& line : text.trimmed().split('\n')) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        if (line.startsWith("@needs"))
            recipe.needs = words.mid(1);
        else if (line.startsWith("@uses"))
            recipe.uses = words.mid(1);
        else if (line.startsWith("@removes"))
            recipe.removes = words.mid(1);
        else if (line.startsWith('@'))
            place = places.indexOf(line);
        else if (place < 0)
            recipe.replaces << line;
        else
            recipe.code[Place(place)] += line + '\n';
    }
    return recipe;
}

} // namespace palanca

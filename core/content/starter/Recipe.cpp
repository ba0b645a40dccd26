#include "content/starter/Recipe.h"

namespace palanca {
namespace {

/// Gives the text that the lines after this directive belong to, if any do.
QString* followDirective(Recipe& recipe, const QString& word, const QStringList& rest) {
    static const QStringList places{"@top",      "@game",  "@functions", "@first",  "@update",
                                    "@backdrop", "@world", "@screen",    "@inspect"};
    if (word == "@needs") recipe.needs = rest;
    if (word == "@clashes") recipe.clashes = rest;
    if (word == "@signs") recipe.signs = rest;
    if (word == "@uses") recipe.uses = rest;
    if (word == "@removes") recipe.removes = rest;
    if (word == "@covers")
        for (const QString& pair : rest)
            recipe.covers[pair.section('=', 0, 0)] = pair.section('=', 1);
    if (word == "@replaces") return &recipe.swaps.emplace_back().from;
    if (word == "@by" && !recipe.swaps.empty()) return &recipe.swaps.back().to;
    if (word == "@renews") {
        recipe.swaps.push_back({.from = {}, .renews = rest.value(0)});
        return &recipe.swaps.back().to;
    }
    return places.contains(word) ? &recipe.code[Recipe::Place(places.indexOf(word))] : nullptr;
}

} // namespace

Recipe Recipe::parse(const QString& id, const QString& text) {
    Recipe recipe{id};
    Recipe* part = &recipe;
    QString* lines = nullptr;
    for (const QString& line : text.trimmed().split('\n')) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        if (line.startsWith("@with")) {
            recipe.joints.push_back({.id = id, .with = words.mid(1)});
            part = &recipe.joints.back();
        }
        if (line.startsWith('@'))
            lines = followDirective(*part, words.front(), words.mid(1));
        else if (lines)
            *lines += line + '\n';
    }
    return recipe;
}

QString Recipe::codeAt(Place place) const {
    const auto found = code.find(place);
    return found == code.end() ? QString() : found->second;
}

QString Recipe::allCode() const {
    QString all;
    for (const auto& piece : code) all += piece.second;
    for (const Swap& swap : swaps) all += swap.to;
    for (const Recipe& joint : joints) all += joint.allCode();
    return all;
}

std::string Recipe::declarations() const {
    const QString members = "struct Game {\n" + codeAt(Place::Game) + "};\n";
    return (codeAt(Place::Top) + members + codeAt(Place::Functions)).toStdString();
}

} // namespace palanca

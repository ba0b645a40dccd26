#pragma once

#include "system/Languages.h"

#include <QStringList>

#include <map>

namespace palanca {

/// A few lines that do one job, each with its place in a game. docs/your-own-game.md gives the
/// format.
struct Recipe {
    /// In the order in which they come in a game's file.
    enum class Place {
        Top,       ///< above `struct Game`
        Game,      ///< at its end
        Functions, ///< above `update`
        First,     ///< at the start of `update`
        Update,    ///< at its end
        Backdrop,  ///< in `draw`, once the screen is cleared
        World,     ///< in `draw`, under any text
        Screen,    ///< at the end of `draw`
        Inspect,   ///< at the end of `inspect`
    };

    static Recipe parse(const QString& id, const QString& text);

    QString id;
    Bilingual title{};
    Bilingual explanation{}; ///< Markdown
    QStringList needs{};     ///< the ids of the recipes that it builds on
    QStringList uses{};      ///< the template's names that it cannot do without
    QStringList replaces{};  ///< the template's lines that it takes out
    QStringList removes{};   ///< names whose every statement it takes out
    std::map<Place, QString> code{};
};

} // namespace palanca

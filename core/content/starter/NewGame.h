#pragma once

#include "content/game/GameFolder.h"

#include <map>

namespace palanca {

/// Makes a game of one's own, as a copy of another folder.
class NewGame {
    Q_DECLARE_TR_FUNCTIONS(NewGame)

public:
    static constexpr std::size_t mostFiles = 1000;
    static constexpr qint64 mostBytes = 64 << 20;

    /// The small game that a new one starts from, unless another is chosen.
    static Result<GameFolder> theTemplate();
    /// That one, and then one for each kind of game.
    static std::vector<GameFolder> templates();
    static bool isTemplate(const GameFolder& game);
    /// A stock game's id, a game's folder, or else a template's id.
    static Result<GameFolder> findModel(const QString& idOrPath);

    /// `path` must be new, or an empty folder. A failure leaves nothing behind. The code, pictures
    /// and sounds in the folder `changes`, if there is one, take the place of the model's. The game
    /// gets an id of its own, and a record of its origin.
    static Result<GameFolder> create(const QString& path, const QString& title,
                                     const GameFolder& model, const QString& changes = {});

    /// Keeps all else that the manifest says, and makes one if there is none.
    static Failure setTitle(const QString& path, const QString& title);

private:
    using Contents = std::map<QString, QByteArray>;
    static Result<Contents> contentsOf(const GameFolder& model, const QString& changes);
    static Failure fill(const QString& path, const Contents& contents, const QString& title,
                        const GameFolder& model);
};

} // namespace palanca

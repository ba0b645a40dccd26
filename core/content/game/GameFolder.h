#pragma once

#include "runtime/wire/Event.h"
#include "system/Languages.h"
#include "system/Result.h"

#include <QCoreApplication>

class QJsonObject;
class QJsonValue;

namespace palanca {

/// From `{"en": "…", "es": "…"}`, or from one text for both.
Bilingual bilingualFrom(const QJsonValue& value);
QJsonObject jsonOfBilingual(const Bilingual& text);

/// A folder with a game.cpp, and what its manifest says.
class GameFolder {
    Q_DECLARE_TR_FUNCTIONS(GameFolder)

public:
    static constexpr int newestVersion = 1;

    static Result<GameFolder> open(const QString& path);
    /// The games in the folders just under this one, by their `order`.
    static std::vector<GameFolder> allIn(const QString& parent);

    /// The whole games that come with the program, easiest first.
    static std::vector<GameFolder> stock();
    /// The chapters of its courses, and then those games. All of them are `isStock`.
    static std::vector<GameFolder> shipped();
    static std::optional<GameFolder> stockWithId(const QString& id);

    /// The id of a stock game or chapter, or else the path of a folder.
    static Result<GameFolder> find(const QString& idOrPath);

    QString file(const QString& name) const { return path + '/' + name; }
    QString sourcePath() const { return file("game.cpp"); }
    /// At any depth, and whatever links lead to `folder`.
    bool isInside(const QString& folder) const;
    bool isChapter() const { return !coursePath.isEmpty(); }
    /// What find() takes to come back to this game.
    QString reference() const { return isStock ? id : path; }

    QString path;
    bool isStock = false;
    QString coursePath{}; ///< of the folder around it, if that is a course
    QString id;
    int order = 0;
    Bilingual title;
    Bilingual genre;
    Bilingual teaches;
    QString cardRecording;
    Tick cardTick = 1;
    std::vector<GameKey> touchKeys{GameKey::Left, GameKey::Right, GameKey::Up,
                                   GameKey::Down, GameKey::Space, GameKey::Enter};

private:
    static std::vector<GameFolder> stockChapters();
    static Failure checkForms(const QJsonObject& manifest, const QString& manifestPath);
    Failure readManifest(const QString& manifestPath);
};

} // namespace palanca

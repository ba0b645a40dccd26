#pragma once

#include "course/web/WebPage.h"

#include <functional>

namespace palanca {

struct HandedGame;

/// A folder of games' pages, with an index of cards. Its calls block.
class WebSite {
    Q_DECLARE_TR_FUNCTIONS(WebSite)

public:
    /// Hears of each game, with the name of its page or with why it is left out.
    using Listener = std::function<void(const QString& name, const Result<QString>& page)>;

    /// `folder` must be new or empty.
    WebSite(QString folder, Listener listener)
        : m_folder(std::move(folder)), m_listener(std::move(listener)) {}

    Failure writeLessons();
    /// The learners' games, from what `palanca grade` takes.
    Failure writeClass(const QString& download, bool withNames);

private:
    Failure checkFolder() const;
    Result<QString> addHanded(const HandedGame& game, const QString& author);
    Result<QString> add(const WebGame& game);
    Failure writeIndex(const Bilingual& title) const;

    QString m_folder;
    Listener m_listener;
    QString m_cards;
};

} // namespace palanca

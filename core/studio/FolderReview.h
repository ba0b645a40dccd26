#pragma once

#include "content/game/GameFolder.h"
#include "syntax/source/Constants.h"

namespace palanca {

/// Finds the slips in a folder's manifest and lessons that do not stop the game from opening, but
/// would leave a student with a dead link or a blank card. It runs no code.
class FolderReview {
    Q_DECLARE_TR_FUNCTIONS(FolderReview)

public:
    /// Each names its file and line. A name is known if any of `sources` has it, so that a student
    /// who deletes a constant is not told that the lesson is wrong.
    static std::vector<Error> mistakesIn(const GameFolder& game,
                                         const std::vector<std::string>& sources);

private:
    explicit FolderReview(const GameFolder& game) : m_game(game) {}

    void reviewManifest();
    void reviewLesson(const QString& name);
    QString mistakeInLine(const QString& line) const;
    QString mistakeInLink(const QString& text, const QString& target) const;
    QString mistakeInSlider(const QString& text, const QString& rest) const;
    QString mistakeInScene(const QString& target) const;
    QString mistakeInDiagram(const QString& name) const;
    static QString unlessAmong(const QString& name, const QStringList& names,
                               const QString& complaint);

    const GameFolder& m_game;
    std::vector<Constant> m_constants;
    std::vector<std::string> m_sources;
    QStringList m_sections;
    QStringList m_recipes;
    std::vector<Error> m_mistakes;
};

} // namespace palanca

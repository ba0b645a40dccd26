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
    /// The same for the links and pictures in the texts of its exercises.
    static std::vector<Error> mistakesInExercises(const GameFolder& game,
                                                  const std::vector<std::string>& sources);
    /// Empty if it is among them; otherwise the complaint about it, and the nearest of them.
    static QString unlessAmong(const QString& name, const QStringList& names,
                               const QString& complaint);

private:
    FolderReview(const GameFolder& game, const std::vector<std::string>& sources);

    void reviewManifest();
    void reviewText(const QString& name);
    QString mistakeInLine(const QString& line) const;
    QString mistakeInLink(const QString& text, const QString& target) const;
    QString mistakeInSlider(const QString& text, const QString& rest) const;
    QString mistakeInScene(const QString& target) const;
    QString mistakeInDiagram(const QString& name) const;

    const GameFolder& m_game;
    std::vector<std::string> m_sources;
    std::vector<Constant> m_constants;
    QStringList m_parsedKinds; ///< of the links that the file's own parser has judged
    QStringList m_sections;
    QStringList m_recipes;
    std::vector<Error> m_mistakes;
};

} // namespace palanca

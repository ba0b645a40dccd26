#pragma once

#include "Command.h"
#include "content/game/GameFolder.h"

#include <QJsonObject>

namespace palanca {

class LessonCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(LessonCommand)

public:
    QString name() const override { return "lesson"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static QJsonObject outlineOf(const GameFolder& game, Language language);
    static void printOutline(const QJsonObject& outline);
    /// Adds its mistakes to those, and gives what was found for each exercise.
    static QJsonArray prove(const GameFolder& game, Language language, int jobs, bool prints,
                            std::vector<Error>& mistakes);
};

} // namespace palanca

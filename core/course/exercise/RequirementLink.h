#pragma once

#include "course/exercise/Exercise.h"

namespace palanca {

/// The target of a requirement's link, such as `novice:seconds=30..60`.
class RequirementLink {
    Q_DECLARE_TR_FUNCTIONS(RequirementLink)

public:
    static QStringList schemes();
    static Result<Requirement::Test> parse(const QString& scheme, const QString& rest);

private:
    static Failure checkName(const QString& name);
    static Result<Requirement::Test> parseScript(const QString& rest);
    static Result<Requirement::Test> parseBot(BotSkill skill, const QString& rest);
    static Result<Bounds> parseBounds(const QString& text);
};

} // namespace palanca

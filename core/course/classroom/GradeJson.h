#pragma once

#include "course/classroom/StuckSteps.h"

#include <QJsonArray>

/// A class's table for a script. docs/command-line.md lists the fields.
namespace palanca::gradeJson {

QJsonArray rowsOf(const GradeBook& book, const MarkBook& marks);
QJsonArray of(const std::vector<StuckStep>& steps);

} // namespace palanca::gradeJson

#pragma once

#include <QStringList>

#include <optional>

/// What the names in a learning platform's download say. Each `name` is one part of a path.
namespace palanca::platforms {

/// What Moodle, Canvas, Blackboard or Classroom put before a learner's own name for a file.
struct Label {
    QString person;
    QString id;   ///< tells namesakes apart; may be empty
    QString rest; ///< empty for a learner's folder
};
std::optional<Label> labelOf(const QString& name);

/// Teams puts a folder for each learner in this one.
bool holdsLearners(const QString& name);
/// Such as “late”, “Version 2” or “Palanca”: a folder that names no learner, and no game.
bool isNoOnes(const QString& name);

/// Both allow for what a browser or a mail program adds to the end.
bool isArchive(const QString& name);
bool isCode(const QString& name);

/// Without the “(1)” or “- copy” that a second copy gets, and without the suffix of those two.
QString plainName(const QString& name);

/// The same whatever its capitals and punctuation. Peña is not Pena, nor José María María José.
QString keyOf(const QString& person);
/// Whether both may be one person's, as “Ana”, “Pérez, Ana” and “perezana” may.
bool mayBeOnePerson(const QString& one, const QString& other);

} // namespace palanca::platforms

#pragma once

#include "course/exercise/Exercises.h"

namespace palanca {

/// As plain text in both languages, for a file or a list that outlives the exercises.
inline Bilingual titleOfExercise(const Exercises& exercises, const QString& id) {
    const Exercise* english = exercises.find(id, Language::English);
    if (!english) return {id, id};
    return {plainTitle(*english), plainTitle(*exercises.find(id, Language::Spanish))};
}

} // namespace palanca

#include "engine/devices/Tune.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace palanca {
namespace {

/// The octaves begin at C, and A4 is 440 Hz.
float pitchOfNote(const QRegularExpressionMatch& note) {
    constexpr std::array semitonesAboveC{0, 2, 4, 5, 7, 9, 11};
    static const QStringList names{"c",  "d",  "e",  "f",  "g",   "a",  "b",
                                   "do", "re", "mi", "fa", "sol", "la", "si"};
    const auto degree = std::size_t(names.indexOf(note.captured("name"))) % semitonesAboveC.size();
    const int octave = note.capturedLength("octave") > 0 ? note.captured("octave").toInt() : 4;
    const int semitones = semitonesAboveC[degree] + 12 * (octave - 4) - 9 +
                          int(note.capturedLength("sharp") - note.capturedLength("flat"));
    return 440 * std::exp2(float(semitones) / 12);
}

} // namespace

Tune Tune::read(std::string_view text) {
    static const QRegularExpression gap(R"([\s,|]+)",
                                        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression written(
        QRegularExpression::anchoredPattern("(?:(?<name>do|re|mi|fa|sol|la|si|[a-g])(?:(?<sharp>[#"
                                            "♯])|(?<flat>[b♭]))?(?<octave>[0-8])?)?"
                                            "(?<signs>[-.]*)"));
    Tune tune;
    for (const QString& word : QString::fromUtf8(text).split(gap, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch note = written.match(word.toLower());
        if (!note.hasMatch()) {
            tune.badNotes << word;
            tune.notes.emplace_back();
            continue;
        }
        if (note.capturedLength("name") > 0) tune.notes.push_back({pitchOfNote(note)});
        for (const QChar sign : note.captured("signs")) {
            if (sign == '-' && !tune.notes.empty())
                tune.notes.back().beats++;
            else
                tune.notes.emplace_back();
        }
    }
    return tune;
}

} // namespace palanca

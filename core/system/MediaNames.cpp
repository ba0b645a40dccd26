#include "system/MediaNames.h"

#include "system/Names.h"

#include <algorithm>
#include <array>

namespace palanca {
namespace {

constexpr std::array pictureSuffixes{"png", "jpg", "jpeg", "jfif", "gif", "bmp", "webp"};
constexpr std::array soundSuffixes{"wav", "ogg", "oga", "opus", "mp3", "flac"};

bool hasAnySuffix(const QString& name, const auto& suffixes) {
    return std::ranges::any_of(suffixes,
                               [&name](const char* suffix) { return hasSuffix(name, suffix); });
}

} // namespace

bool isPictureName(const QString& name) { return hasAnySuffix(name, pictureSuffixes); }
bool isSoundName(const QString& name) { return hasAnySuffix(name, soundSuffixes); }

QStringList mediaPatterns() {
    QStringList patterns;
    for (const char* suffix : pictureSuffixes) patterns << QString("*.") + suffix;
    for (const char* suffix : soundSuffixes) patterns << QString("*.") + suffix;
    return patterns;
}

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace palanca

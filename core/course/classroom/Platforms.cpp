#include "course/classroom/Platforms.h"

#include <QRegularExpression>

namespace palanca::platforms {
namespace {

constexpr auto anyCapitals = QRegularExpression::CaseInsensitiveOption;
constexpr int shortestNickname = 3;

QStringList wordsOfPerson(const QString& person) {
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression word(R"(\p{L}+|\p{N}+)");
    const QString plain =
        person.normalized(QString::NormalizationForm_KD).remove(accent).toCaseFolded();
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) words << match.captured();
    return words;
}

/// “Dani” stands for “Daniel”. An initial does only beside a word that is the same.
bool isEachWordAmong(const QStringList& words, const QStringList& others) {
    const bool sharesOne = std::ranges::find_first_of(words, others) != words.end();
    return std::ranges::all_of(words, [&](const QString& word) {
        return std::ranges::any_of(others, [&](const QString& other) {
            if (word.front().isDigit()) return word == other;
            return (other.startsWith(word) || (words.size() > 1 && word.startsWith(other))) &&
                   (sharesOne || std::min(word.size(), other.size()) >= shortestNickname);
        });
    });
}

/// Canvas runs the surnames and the first name together, in that order.
bool isRunTogetherFrom(const QStringList& joined, const QStringList& words) {
    if (joined.size() != 1) return false;
    if (words.size() == 1) return joined.front().endsWith(words.front());
    QString left = joined.front();
    bool hasAll = true;
    for (const QString& word : words) {
        const qsizetype place = left.lastIndexOf(word);
        if (place >= 0) left.remove(place, word.size());
        hasAll &= place >= 0;
    }
    return hasAll || left.isEmpty();
}

} // namespace

std::optional<Label> labelOf(const QString& name) {
    static const QList<QRegularExpression> labels{
        QRegularExpression(R"(^(.+?)_(\d+)_assignsubmission_[a-z]*_?(.*)$)"),        // Moodle
        QRegularExpression(R"(^.+_([^_]+)_(?:attempt|intento)_()[-\d]{19}_?(.*)$)"), // Blackboard
        QRegularExpression(R"(^([\p{Ll}\p{Lo}-]{3,})_(?:(?i:late)_)?(\d{2,})_)"
                           R"((?:\d{2,}_|(?=text\.|link\.))(.+)$)"), // Canvas
        QRegularExpression(R"(^(.+?) - ()(game\b.*\.cpp)$)")};       // Classroom
    for (const QRegularExpression& label : labels)
        if (const QRegularExpressionMatch match = label.match(name); match.hasMatch())
            return Label{match.captured(1), match.captured(2), match.captured(3)};
    return std::nullopt;
}

bool holdsLearners(const QString& name) {
    static const QRegularExpression teams(
        "^((submitted|working) files|archivos (enviados|entregados|de trabajo))$", anyCapitals);
    return name.contains(teams);
}

bool isNoOnes(const QString& name) {
    static const QRegularExpression common(
        R"(^(palanca|learners|late|tarde|(entregas )?tard[ií]as|(v|versi[oó]n|attempt|intento) ?\d+)$)",
        anyCapitals);
    return name.contains(common);
}

bool isArchive(const QString& name) {
    static const QRegularExpression archive(R"(\.(palanca|zip)( ?\(\d+\)|\.txt)?$)", anyCapitals);
    return name.contains(archive);
}

bool isCode(const QString& name) {
    static const QRegularExpression code(R"(\.cpp( ?\(\d+\)|\.txt)?$)", anyCapitals);
    return name.contains(code);
}

QString plainName(const QString& name) {
    static const QRegularExpression added(
        R"(^(copy of|copia de) |(\.(palanca|zip|cpp|txt)| ?\(\d+\)|( -)? (copy|copia)( \d+)?|)"
        R"( \((copy|copia)\))+$)",
        anyCapitals);
    const QString plain = name.normalized(QString::NormalizationForm_C).remove(added);
    return plain.isEmpty() ? name : plain;
}

QString keyOf(const QString& person) {
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words =
        person.normalized(QString::NormalizationForm_C).toCaseFolded().replace(gap, " ").trimmed();
    return words.isEmpty() ? person : words;
}

bool mayBeOnePerson(const QString& one, const QString& other) {
    const QStringList first = wordsOfPerson(one);
    const QStringList second = wordsOfPerson(other);
    if (first.isEmpty() || second.isEmpty()) return !one.isEmpty() && one == other;
    return isEachWordAmong(first, second) || isEachWordAmong(second, first) ||
           isRunTogetherFrom(first, second) || isRunTogetherFrom(second, first);
}

} // namespace palanca::platforms

#include "compile/mistakes/NoteText.h"

#include "compile/mistakes/Problem.h"

#include <QRegularExpression>

namespace palanca {
namespace {

constexpr qsizetype longestFixInALabel = 28;

QString translatedNote(const char* text) { return QCoreApplication::translate("Problem", text); }

/// In one pass, since the learner's own code may hold a %2.
QString withDetails(const QString& text, const QStringList& details) {
    QString filled;
    for (qsizetype i = 0; i < text.size(); i++) {
        const bool isGap = text[i] == '%' && i + 1 < text.size() && text[i + 1].isDigit();
        filled += isGap ? details.value(text[++i].digitValue() - 1) : QString(text[i]);
    }
    return filled;
}

} // namespace

std::vector<NotePiece> piecesOfNote(const QString& note) {
    static const QRegularExpression code("`(`|[^`]+)`");
    std::vector<NotePiece> pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : code.globalMatch(note)) {
        pieces.push_back({note.mid(done, found.capturedStart() - done)});
        pieces.push_back({found.captured(1), true});
        done = found.capturedEnd();
    }
    pieces.push_back({note.mid(done)});
    return pieces;
}

QString Problem::explanation() const { return withDetails(translatedNote(rule->text), details); }

QString Problem::fixLabel() const {
    if (!fix) return {};
    if (rule->fixLabel) return withDetails(translatedNote(rule->fixLabel), details);
    const QString text = QString::fromStdString(fix->replacement).trimmed();
    if (text.isEmpty()) return translatedNote(QT_TRANSLATE_NOOP("Problem", "Remove it"));
    if (text.size() > longestFixInALabel)
        return translatedNote(QT_TRANSLATE_NOOP("Problem", "Fix it"));
    return translatedNote(fix->span.length == 0 ? QT_TRANSLATE_NOOP("Problem", "Add %1")
                                                : QT_TRANSLATE_NOOP("Problem", "Change to %1"))
        .arg(text);
}

} // namespace palanca

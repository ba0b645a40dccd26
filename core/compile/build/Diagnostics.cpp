#include "compile/build/Diagnostics.h"

#include <QHash>
#include <QRegularExpression>

namespace palanca::mistakes {
namespace {

/// In the C locale g++ spells the ñ of a name as \U000000f1.
QString withLettersRestored(QString text) {
    static const QRegularExpression escape(R"(\\U0000([0-9a-f]{4}))");
    for (auto match = escape.match(text); match.hasMatch();
         match = escape.match(text, match.capturedStart() + 1))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
    return text;
}

/// An error inside a template is placed where the learner's code leads to it.
void locate(Diagnostic& error) {
    static const QRegularExpression own(
        R"(^(?:\./)?game\.cpp:(\d+)(?::(\d+))?: (?:(?:fatal )?error|warning))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression cause(
        R"(^game\.cpp:(\d+):(\d+): .*(?:required from|requested here|previous|first defined))",
        QRegularExpression::MultilineOption);
    QRegularExpressionMatch place = own.match(error.words);
    error.inHeader = !place.hasMatch();
    if (error.inHeader) place = cause.match(error.words);
    error.line = place.captured(1).toInt();
    error.column = std::max(1, place.captured(2).toInt());
}

} // namespace

bool Diagnostic::says(const char* pattern) const {
    // Every rule asks this of every error, and a pattern takes longer to compile than to match.
    thread_local QHash<QByteArray, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) compiled.insert(pattern, QRegularExpression(pattern));
    return message.contains(compiled[pattern]);
}

std::string Diagnostic::captured(const char* pattern) const {
    const QRegularExpression expression(pattern, QRegularExpression::UseUnicodePropertiesOption);
    QRegularExpressionMatch match = expression.match(message);
    if (!match.hasMatch()) match = expression.match(words);
    for (int group = 1; group <= match.lastCapturedIndex(); group++)
        if (match.capturedLength(group) > 0) return match.captured(group).toStdString();
    return {};
}

std::vector<Diagnostic> readDiagnostics(const QString& output, const QString& severity) {
    static const QRegularExpression headline(
        R"(^(\S.*?):\d+(?::\d+)?: (fatal )?(error|warning): (.*))");
    static const QRegularExpression preamble(
        R"(^In file included|^ +from |^\S.*: (In|At) |^\S.*:   +(recursively )?required )");
    std::vector<Diagnostic> errors;
    QString pending; // what g++ says before an error, of how it got there
    for (const QString& line : withLettersRestored(output).split('\n', Qt::SkipEmptyParts)) {
        if (const auto match = headline.match(line); match.captured(3) == severity) {
            errors.push_back({.file = match.captured(1),
                              .isFatal = match.capturedLength(2) > 0,
                              .message = match.captured(4),
                              .words = pending + line});
            pending.clear();
        } else if (line.contains(preamble)) {
            pending += line + '\n';
        } else if (!errors.empty()) {
            errors.back().words += '\n' + std::exchange(pending, {}) + line;
        }
    }
    // g++ says this first when it is a parameter's type that it does not know.
    if (errors.size() > 1 && errors[0].says("declared void") && errors[1].says("not declared"))
        errors.erase(errors.begin());
    for (Diagnostic& error : errors) locate(error);
    return errors;
}

} // namespace palanca::mistakes

#pragma once

#include <QString>

#include <vector>

namespace palanca::mistakes {

/// One error or warning from g++ or clang++.
struct Diagnostic {
    QString file{};
    bool isFatal = false;
    int line = 0;    ///< the learner's line that led to it; 0 if there is none
    int column = 1;  ///< in bytes
    QString message; ///< what follows "error:"
    QString words;   ///< all that the compiler says of it, with its notes
    bool inHeader = false;

    /// Whether the message matches a regular expression.
    bool says(const char* pattern) const;
    /// The first group that a regular expression captures in the message, or else in the notes.
    std::string captured(const char* pattern) const;
};

/// Those of one `severity`: "error" or "warning".
std::vector<Diagnostic> readDiagnostics(const QString& output, const QString& severity = "error");

} // namespace palanca::mistakes

#pragma once

#include "system/Result.h"

#include <QCoreApplication>

#include <vector>

namespace palanca {

/// A few changes to a game's source, each found by the lines around it: a `.edits` file.
class Edits {
    Q_DECLARE_TR_FUNCTIONS(Edits)

public:
    struct Line {
        enum class Kind { Kept, Removed, Added };
        Kind kind = Kind::Kept;
        QString text;
    };
    struct Edit {
        int step = 1;
        int line = 0; ///< in the file of edits
        std::vector<Line> lines{};
        QString assignment{}; ///< `NAME=VALUE`, in place of lines
    };

    /// Errors name the file and the line, here and in appliedTo().
    static Result<Edits> read(const QString& path);
    static Result<Edits> parse(const QString& text, const QString& fileName);
    /// From `A=1,B=2`, which is at that line of that file.
    static Edits ofValues(const QString& values, const QString& fileName, int line);

    Edits upToStep(int step) const;
    Result<std::string> appliedTo(std::string source) const;

    QString fileName;
    std::vector<Edit> edits;

private:
    Failure readCommand(const QString& line, int number, int& step);
    static Result<std::string> apply(const Edit& edit, const std::string& source);
    Error errorAt(int line, const QString& message) const;
};

} // namespace palanca

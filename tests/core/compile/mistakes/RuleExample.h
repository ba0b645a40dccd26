#pragma once

#include "compile/mistakes/Problem.h"

namespace palanca::test {

/// One of a Rule's examples, set in a small game. Rule.h describes how they are written.
struct RuleExample {
    static RuleExample read(const char* written);

    std::string wrong; ///< empty if it is only an example of right code
    TextSpan underlined;
    std::string right; ///< empty if it is not given
    bool hasFix = false;
    std::optional<bool> builds; ///< where that is not as its rule's effect says
};

/// Without the blanks that a fix is free to choose.
QByteArray codeOf(const std::string& source);

/// Games in one file, each in a namespace of its own, for one run of the compiler.
class Anthology {
public:
    /// The line at which it starts.
    int add(const std::string& game);
    std::string text() const { return m_includes + '\n' + m_games; }
    /// The compiler's warnings about one of them, as if it were alone.
    static QString partOf(const QString& warnings, int firstLine, const std::string& game);

private:
    static constexpr int includeLines = 6;
    std::string m_includes = "#include \"palanca.h\"\n#include <array>\n#include <cmath>\n#include "
                             "<cstdio>\n#include <vector>";
    std::string m_games =
        "struct Game {}; void update(Game&, const Input&) {} void draw(const Game&, Canvas&) {}\n";
    int m_count = 0;
};

} // namespace palanca::test

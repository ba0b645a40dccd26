#include "compile/mistakes/OpenBracket.h"

#include "compile/mistakes/Vocabulary.h"

#include <algorithm>
#include <map>

namespace palanca::mistakes {
namespace {

const Rule missingCloser{
    "missing-closer",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A closing `%1` is missing here. Every `%2` needs its own."),
    {"bounce(game, ⟦5⇒5)⟧;", "if (game.score > ⟦3⇒3)⟧\n        bounce(game, 5);",
     "bounce(game, sine(30⟦)⇒))⟧;", "game.speed = (game.speed + 1 * ⟦2→2)⟧;",
     "top: const Vec PATH[] = {\n    {1, ⟦2→2}⟧,\n    {3, 4},\n};",
     "draw: canvas.box({1, 2, 3, ⟦4⇒4}⟧, WHITE);"}};

constexpr int longestStatement = 2000; // tokens; trying every place takes their square

/// Counts what is odd about a statement once a closer is put after one of its tokens.
class CloserTrial {
public:
    CloserTrial(const Code& code, Bracketed statement, std::string_view closer)
        : m_code(code), m_statement(statement), m_closer(closer) {
        for (Index i = statement.first; i < statement.end; i++) {
            if (code[i] == "(" && !code.declaresName(i - 1)) m_calls[i] = signaturesOf(code, i - 1);
            if (among(code[i], "( {") && !code.endsLine(i)) m_columns[i] = code.column(i) + 1;
        }
    }

    int oddities(Index place) {
        m_open.clear();
        m_oddities = m_code[place + 1] == "." && m_code[place] != "(" ? 1 : 0;

        for (Index i = m_statement.first; i < m_statement.end; i++) {
            read(i);
            if (i == place) close(m_closer, i, i + 1);
        }
        return m_oddities + (m_open.empty() ? 0 : impossible);
    }

private:
    struct Open {
        Index at = none;
        int commas = 0;
    };
    static constexpr int unlikely = 2;
    static constexpr int impossible = 100;

    void read(Index i) {
        if (m_code.endsLine(i - 1) && !m_open.empty() && !isAligned(i)) m_oddities++;
        if (among(m_code[i], "( [ {")) m_open.push_back({i});
        if (among(m_code[i], ") ] }")) close(m_code[i].text, i - 1, i + 1);
        if (m_code[i] == "," && m_open.empty()) m_oddities += unlikely;
        if (m_code[i] == "," && !m_open.empty()) m_open.back().commas++;
        if (!m_open.empty() && m_open.back().at == i - 1 && among(m_code[i], ". , / < > =="))
            m_oddities += impossible;
    }

    /// A line that carries a list on usually starts just right of that list's bracket.
    bool isAligned(Index i) const {
        const int column = m_code.column(i);
        const auto startsThere = [&](const Open& open) {
            return m_columns.contains(open.at) && m_columns.at(open.at) == column;
        };
        if (m_columns.contains(m_open.back().at) && column < m_columns.at(m_open.back().at) - 1)
            return false;
        const Index open = m_open.back().at;
        if (m_code[i] == "{" && m_code.endsLine(open - 1) && m_code.column(open) == column)
            return false; // the next row of a table
        return startsThere(m_open.back()) || std::ranges::none_of(m_open, startsThere);
    }

    void close(std::string_view closer, Index last, Index next) {
        const std::string_view opener = closer == ")" ? "(" : closer == "]" ? "[" : "{";
        if (m_open.empty() || m_code[m_open.back().at] != opener) {
            m_oddities += impossible;
            return;
        }
        const Open open = m_open.back();
        m_open.pop_back();
        if (opener == "(" && !takes(open.at, open.at == last ? 0 : open.commas + 1))
            m_oddities += unlikely;
        if (opener == "{" && !m_code.isType(open.at - 1) && !among(m_code[next], ", ) ; }"))
            m_oddities++;
        const bool goesOn = next < m_statement.end && !among(m_code[next], ". ) =");
        if (open.at == m_statement.first && goesOn && isWholeStatement()) m_oddities += unlikely;
    }

    bool takes(Index open, int arguments) const {
        if (!m_calls.contains(open) || m_code[open - 1] == "for") return true;
        if (!m_code[open - 1].isWord() || among(m_code[open - 1], "if while switch return"))
            return arguments == 1;
        const auto fits = [&](const Signature& signature) { return signature.takes(arguments); };
        return m_calls.at(open).empty() || std::ranges::any_of(m_calls.at(open), fits);
    }

    /// As in `if (…)` or `jump(…)`, where no operator can follow the bracket.
    bool isWholeStatement() const {
        for (Index i = m_code.statementStart(m_statement.first); i < m_statement.first; i++)
            if (m_code[i] == "return" || m_code[i].text.ends_with('=')) return false;
        return m_code[m_statement.first] == "(";
    }

    const Code& m_code;
    Bracketed m_statement;
    std::string_view m_closer;
    std::map<Index, std::vector<Signature>> m_calls;
    std::map<Index, int> m_columns;
    std::vector<Open> m_open;
    int m_oddities = 0;
};

/// The body that follows a heading whose parenthesis was left open.
bool startsBody(const Code& code, Index i) {
    if (code[i] == "const") return code[i + 1] == "{";
    if (code[i] != "{" || code.touchesNext(i - 1)) return false;
    return code.endsValue(i - 1) || code[i - 1] == "&" ||
           (code[i - 1] == "(" && !code.endsLine(i - 1));
}

bool opensLambdaBody(const Code& code, Index i) {
    return code[i] == "{" && code[i - 1] == ")" && code[code.partner(i - 1) - 1] == "]";
}

} // namespace

Bracketed bracketedAround(const Code& code, Index open) {
    while (!code.isInBlock(open)) open = code.parent(open);
    int semicolons = code[open - 1] == "for" ? 2 : 0;
    Index end = open + 1;
    for (; end < code.size(); end++) {
        if (opensLambdaBody(code, end)) {
            end = std::max(end, code.partner(end));
            continue;
        }
        if (code[end] == ";" && semicolons-- == 0) break;
        if (startsBody(code, end) || code.hasGapAfter(end - 1)) break;
    }
    return {open, end};
}

Problem placeCloser(const Code& code, Bracketed statement, std::string_view opener,
                    std::string_view closer) {
    Index best = statement.end - 1;
    bool isCertain = false;
    if (statement.end - statement.first <= longestStatement) {
        CloserTrial trial(code, statement, closer);
        std::multimap<int, Index> places;
        for (Index i = statement.end - 1; i >= statement.first; i--) {
            const bool isLast = i == statement.end - 1;
            if (!isLast && !code.endsValue(i) && code[i] != opener && code[i] != "&") continue;
            const Token& next = code[i + 1];
            if (!isLast && (next.kind != Token::Kind::Symbol || among(next, "( [ { :: !")))
                continue;
            if (isLast || next != closer) places.emplace(trial.oddities(i), i);
        }
        best = places.begin()->second;
        isCertain = places.count(0) == 1;
    }
    // A list written down the page closes on a line of its own.
    const bool ownLine = code[best + 1] == ";" && code.endsLine(best);
    Problem problem =
        code.problem(missingCloser, ownLine ? best + 1 : best, {textOf(closer), textOf(opener)});
    if (isCertain)
        problem.fix = {{ownLine ? code[best + 1].offset : code[best].end(), 0},
                       std::string(closer)};
    return problem;
}

} // namespace palanca::mistakes

// Errors that the compiler's message is enough to tell apart.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

struct ByMessage {
    const char* message; ///< as g++ and clang++ word it
    Rule rule;
    const char* underlined = ""; ///< the nearest of these tokens, or else the compiler's own
};

const ByMessage byMessage[] = {
    {"(break|continue)'? statement not (with)?in",
     {"break-outside",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "`break` only works inside a loop or a `switch`, and `continue` "
                                   "inside a loop. To leave the function, write `return`."),
      {"if (game.score > 5) ⟦break→return⟧;", "if (game.score > 5) ⟦continue→return⟧;"}},
     "break continue"},
    {"not (with)?in (a )?switch statement",
     {"case-outside",
      Rule::Derails,
      QT_TRANSLATE_NOOP("Problem", "This label only works between the braces of a `switch`. Look "
                                   "for a brace that closes too soon."),
      {"⟦case 1→switch (game.score) case 1⟧: game.score++;"}},
     "case default"},
    {"duplicate case value|multiple default labels",
     {"case-twice",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem",
                        "This `switch` already has this case. Each value can appear only once."),
      {"switch (game.score) { case 1: break; ⟦case 1→case 2⟧: break; }"}},
     "case default"},
    {"jump to case label|cannot jump from switch",
     {"variable-in-case",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "The `case` above declares a variable, so its instructions need "
                                   "braces of their own: `case 1: { … }`."),
      {"switch (game.score) { case 1: int n = 2; game.speed = n; break; ⟦case 2⟧: break; }",
       "switch (game.score) { case 1: { int n = 2; game.speed = n; break; } case 2: break; }"}},
     "case default"},
    {"switch quantity not an integer|requires expression of integer type",
     {"switch-of-decimals",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "A `switch` only chooses by a whole number, a letter or an "
                                   "`enum`. For anything else, use `if` and `else if`."),
      {"⟦switch⟧ (game.timer) { default: break; }", "switch (game.score) { default: break; }"}},
     "switch"},
    {"label '.*' used but not defined|undeclared label",
     {"unknown-label",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "No line of this function has the label `%1`. A loop or an `if` "
                                   "is usually clearer than `goto`."),
      {"goto ⟦start⟧;", "goto next; next: game.score++;"}}},
    {R"(argument of unary '\*'|indirection requires pointer|operator\*' \(operand type is)",
     {"star-without-pointer",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "A `*` with nothing before it follows a pointer, and this is "
                                   "not one. To multiply, it needs a value on each side."),
      {"game.score = ⟦*→2 *⟧ game.score;"}},
     "*"},
    {"lvalue required as unary '&'|address of an rvalue|taking address of rvalue",
     {"address-of-result",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "`&` takes the address of a variable, and what follows it here "
                                   "is a result. For “and”, write `&&`."),
      {"int* at = ⟦&→&game.score + ⟧(game.score + 1); game.score = *at;"}},
     "&"},
    {"storage size of|needs an explicit size|array size missing|must have bounds|incomplete "
     "element type|elements of array",
     {"array-without-size",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "An array needs its size between the square brackets, as in "
                                   "`int marks[10];`. For one that grows, use a `List`."),
      {"int marks⟦[→[3⟧]; marks[0] = 1; game.score = marks[0];"}},
     "["},
    {"array bound is not an integer constant|variable length array|not an integral constant|is not "
     "usable in a constant|not a constant expression",
     {"needs-constant",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "This has to be known before the game starts, so it must be a "
                                   "number or a `const`, and not a variable."),
      {"int n = 3; List<int, ⟦n→3⟧> few; few.add(n);"}}},
    {R"(invalid array assignment|assignment of '.*' to '.*\[|array type '.*' is not assignable|assigning to an array)",
     {"array-assigned",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "An array cannot be given a value all at once. Set its items "
                                   "one by one, as in `marks[0] = 1;`, or use a `List`."),
      {"int marks[3] = {}; marks ⟦=→[0] =⟧ 1; game.score = marks[0];"}},
     "="},
    {"array must be initialized with|array initializer must be|initializer fails to determine size",
     {"array-without-braces",
      Rule::Refused,
      QT_TRANSLATE_NOOP(
          "Problem", "The first values of an array go between braces: `int marks[3] = {1, 2, 3};`"),
      {"int marks[3] ⟦=⟧ 0;", "int marks[3] = {0}; game.score = marks[0];"}},
     "="},
    {"two or more data types|cannot combine with previous|multiple types in one|is too long for",
     {"two-types",
      Rule::Derails,
      QT_TRANSLATE_NOOP("Problem",
                        "This declaration has two types, and there is room for only one."),
      {"int ⟦float→⟧ n = 1; game.score = n;"}},
     "float double bool char void"},
    {"variable or field '.*' declared void|incomplete type 'void'|void value not ignored|invalid "
     "use of void|type 'void' is incomplete|(from|of) (incompatible )?type 'void'",
     {"void-as-value",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "`void` means “nothing”: no variable can be of that type, and a "
                                   "`void` function gives back no value to use."),
      {"game.score ⟦=⟧ playAgain();", "playAgain();"}},
     "="},
    {"incomplete type",
     {"incomplete-type",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "This type is not fully defined yet at this point. Define its "
                                   "`struct` further up; a `struct` cannot hold itself."),
      {"top: struct Link { Link ⟦next→*next⟧; };"}}},
    {"empty character constant",
     {"empty-letter",
      Rule::Refused,
      QT_TRANSLATE_NOOP(
          "Problem",
          "Single quotes must hold one letter. A space is `' '`, and an empty text is `\"\"`."),
      {"char blank = ⟦''→' '⟧; game.score = blank;"}}},
    {R"(invalid conversion from '(?!const char)[\w ]+\*' to '(int|float|char|double|long)'|cannot convert '(?!const char)[\w ]+\*' to '(int|float|char|double)'|conversion from '(int|char)' to '(?!const char)[\w ]+\*'|convert '(float|double|Vec|Box)' to '\w+\*'|; (dereference with|take the address with|remove [&*]))",
     {"pointer-for-value",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem",
                        "This mixes a pointer or an array with a plain value. `*p` or `p[0]` is "
                        "the value that `p` leads to, and `&x` is a pointer to `x`."),
      {"int marks[3] = {}; game.score = ⟦marks→marks[0]⟧;"}}},
    {R"(could not convert '.*' from '(?!(const )?Button)[^']*' to 'bool'|type '(?!(const )?Button)[^']*' is not contextually convertible)",
     {"not-a-condition",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "A condition must be true or false, and this is neither. "
                                   "Compare one of its parts with something, as in `ball.x > 0`."),
      {"if (game.⟦ball→ball.x > 0⟧) game.score++;"}}},
    {"is private within|is a private member",
     {"private-member",
      Rule::Refused,
      QT_TRANSLATE_NOOP("Problem", "`%1` is private, so only its own `class` can use it. Write "
                                   "`struct` in place of `class`, or `public:` above it."),
      {"top: class Door { int keys = 0; }; update: Door door; game.score = door.⟦keys⟧;",
       "top: struct Door { int keys = 0; }; update: Door door; game.score = door.keys;"}}},
};

} // namespace

Finding explainByMessage(const Code& code, const Diagnostic& error) {
    for (const ByMessage& each : byMessage) {
        if (error.inHeader || !error.says(each.message)) continue;
        Index at = code.at(error.line, error.column);
        Index nearest = nearestSpelled(code, at, error.captured(R"(^the value of '(\w+)')"));
        const Expression line = tokensAround(code, error);
        for (Index i = line.first; i <= line.last; i++)
            if (among(code[i], each.underlined) &&
                (nearest == none || std::abs(i - at) < std::abs(nearest - at)))
                nearest = i;
        if (nearest != none) at = nearest;
        return code.problem(each.rule, Expression{at, code[at] == "case" ? at + 1 : at},
                            {code.quote(at)});
    }
    return std::nullopt;
}

} // namespace palanca::mistakes

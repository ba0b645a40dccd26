// Words from Python, JavaScript, Scratch, PSeInt and plain Spanish.
#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule foreignWord{
    "foreign-word",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "C++ does not know `%1`. Here you write `%2`."),
    {"⟦si⇒if⟧ (game.score > 3) { game.score = 0; }",
     "if (game.score > 1) { game.score = 0; } ⟦elif⇒else if⟧ (game.score < 0) { game.score = 1; }",
     "if (game.score > 1) { game.score = 0; } ⟦sino⇒else⟧ { game.score = 1; }",
     "⟦mientras⇒while⟧ (game.score > 3) game.score--;",
     "if (game.score > 3 ⟦y⇒&&⟧ game.timer > 1) game.score = 0;",
     "float y = 2; if (y > 3 ⟦o⇒||⟧ y < 1) game.score = 0;",
     "if (⟦no⇒!⟧ input.up.held) game.score = 0;",
     "if (⟦no⇒!⟧ (game.score > 3) && input.up.held) game.score = 0;",
     "if (⟦no⟧ game.score > 3) game.score = 0;",
     "if (⟦no⟧ (game.score + 1) > 3) game.score = 0;",
     "if (game.score ⟦is not⇒!=⟧ 0) game.score = 0;",
     "if (game.score ⟦no es⇒!=⟧ 0) game.score = 0;",
     "bool won = ⟦True⇒true⟧; game.score = won;",
     "⟦entero⇒int⟧ n = 3; game.score = n;",
     "game.timer = ⟦Math.random→randomBetween⟧(0, 1);",
     "game.score = ⟦random.randint⇒randomInt⟧(1, 6);",
     "game.score = ⟦Math.floor⇒roundDown⟧(game.timer);",
     "game.score = ⟦random→randomInt⟧(1, 6);",
     "⟦repeat→for⟧ (int i = 0; i < 3; i++) game.score++;",
     "⟦repetir⟧ (3) { game.score += 1; }",
     "game.score = ⟦len⟧(game.rocks);",
     "⟦for lap in⟧ game.laps:\n        game.score += lap;",
     "⟦for (let lap of⟧ game.laps) game.score += lap;",
     "⟦for i in range⟧(3):\n        game.score += i;",
     "game.laps.⟦append⇒add⟧(2);",
     "game.score = game.rocks.⟦length⇒size()⟧;",
     "game.score = game.rocks.⟦length⇒size⟧();",
     "game.laps.⟦pop⟧();",
     "if (game.laps.⟦includes⇒contains⟧(2)) game.score++;",
     R"(Text word = "Hi"; game.score = word.⟦size⇒length⟧();)",
     R"(Text word = "Hi"; game.score = ⟦len⟧(word);)",
     R"(Text word = "Hi"; markMoment(word.⟦toUpperCase⇒upper⟧());)",
     "if (input.up.held) {} ⟦si no⇒else⟧ { game.score = 1; }",
     R"(⟦String⇒Text⟧ word = "Hi"; markMoment(word);)",
     R"(markMoment(⟦f"{game.score} m"⟧);)",
     "if (input.⟦w⇒key(KEY_W)⟧.held) game.score++;",
     "int len = 2, si = 1, y = 0; game.score = len * si + y;"}};

const Rule foreignPrinting{
    "foreign-printing",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "C++ does not know `%1`. To show something in the game, use `canvas.text` in "
                      "`draw`. To write in the console, use `printf`, with `#include <cstdio>`."),
    {"⟦print⟧(game.score);", R"(⟦console.log⟧("hit");)", R"(⟦Escribir⟧ "Hola";)",
     "top: void print(int n) { markMoment(n); } update: print(game.score);"}};

const Rule foreignVariable{
    "foreign-variable",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "C++ does not know `%1`. A type goes in its place: `int` for a "
                                 "whole number, `float` for decimals, `bool` for true or false."),
    {"⟦let⇒int⟧ n = 3; game.score = n;", "⟦var⇒float⟧ pull = game.speed * 2; game.speed = pull;",
     "for (⟦let⇒int⟧ i = 0; i < 3; i++) game.score++;", "⟦let→int⟧ n; n = 1; game.score = n;"}};

const Rule foreignFunction{
    "foreign-function",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "C++ does not know `%1`. A function starts with the type that it gives back, or with "
        "`void` if it gives nothing, and its body goes in braces: `void %2(int n) { … }`."),
    {"top: ⟦function⇒void⟧ push(Box& box) { box.x += 1; }",
     "top: ⟦def⟧ twice(n):\n    return n * 2;\n}",
     "top: ⟦funcion→int⟧ twice(int n) { return n * 2; }"}};

const Rule foreignWaiting{
    "foreign-waiting",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "There is no `%1` here: `update` already runs 60 times a second, for ever, and must finish "
        "at once. To wait, count the seconds in a field of `Game`: `game.timer += DT;`"),
    {"⟦wait⟧(1);", "⟦forever⟧ { game.score++; }", "⟦time.sleep⟧(2);", "game.timer += DT;"}};

/// Where a word has to stand to be the foreign one, and not a name that was never declared.
enum class Stands { First, AsType, AsCall, OnText, AsValue, Between, Before, AsMember, OfText };

struct ForeignWord {
    Stands stands;
    std::string_view spellings; ///< in lower case
    std::string_view meant{}; ///< with … or a %, which is what its parentheses hold, it is no fix
    const Rule* rule = &foreignWord;
};

constexpr std::string_view countingLoop = "for (int i = 0; i < %; i++) { … }";

const ForeignWord foreignWords[] = {
    {Stands::First,
     "print println console.log system.out.println console.writeline alert echo "
     "imprimir escribir mostrar decir",
     "", &foreignPrinting},
    {Stands::First, "wait sleep time.sleep delay settimeout setinterval forever esperar porsiempre",
     "", &foreignWaiting},
    {Stands::AsType, "def function func fun fn funcion función subproceso procedimiento", "",
     &foreignFunction},
    {Stands::AsType, "let var val variable definir", "", &foreignVariable},
    {Stands::First, "si cuando when", "if"},
    {Stands::First, "elif elseif elsif sinosi", "else if"},
    {Stands::First, "sino si_no", "else"},
    {Stands::First, "mientras", "while"},
    {Stands::First, "para foreach", "for"},
    {Stands::First, "segun según", "switch"},
    {Stands::First, "devolver retornar regresar retorna devuelve", "return"},
    {Stands::First, "repeat repetir repite", countingLoop},
    {Stands::First, "until", "while (!(%)) { … }"},
    {Stands::First, "pass", "{ … }"},
    {Stands::First, "import", "#include <…>"},
    {Stands::AsType, "entero integer", "int"},
    {Stands::AsType, "real decimal number numero número flotante", "float"},
    {Stands::AsType, "boolean booleano logico lógico", "bool"},
    {Stands::AsType, "str cadena texto", "Text"},
    {Stands::AsType, "lista arraylist", "List"},
    {Stands::AsType, "constante final", "const"},
    {Stands::AsValue, "true verdadero cierto", "true"},
    {Stands::AsValue, "false falso", "false"},
    {Stands::AsValue, "none null nil undefined", "nullptr"},
    {Stands::AsValue, "math.pi", "3.14159"},
    {Stands::Between, "y and", "&&"},
    {Stands::Between, "o or", "||"},
    {Stands::Between, "is es", "=="},
    {Stands::Between, "mod", "%"},
    {Stands::Between, "then entonces", "{ … }"},
    {Stands::Before, "no not", "!"},
    {Stands::OnText, "len length longitud largo strlen", "%.length()"},
    {Stands::AsCall, "len length longitud largo", "%.size()"},
    {Stands::AsCall, "str", "Text(%)"},
    {Stands::AsCall, "math.random random.random", "randomBetween(0, 1)"},
    {Stands::AsCall, "random.uniform", "randomBetween"},
    {Stands::AsCall, "random.randint randint", "randomInt"},
    {Stands::AsCall, "random aleatorio azar pickrandom", "randomInt(…, …)"},
    {Stands::AsCall, "math.floor parseint", "roundDown"},
    {Stands::AsCall, "math.abs", "absolute"},
    {Stands::AsCall, "math.sqrt raiz", "squareRoot"},
    {Stands::AsCall, "math.min", "min"},
    {Stands::AsCall, "math.max", "max"},
    {Stands::AsCall, "math.sin", "sine(…)"},
    {Stands::AsCall, "math.cos", "cosine(…)"},
    {Stands::AsCall, "math.round", "roundDown(% + 0.5)"},
    {Stands::AsCall, "math.pow", "pow(…, …)"},
    {Stands::AsMember, "append push push_back agregar añadir", "add"},
    {Stands::AsMember, "length len count longitud tamaño", "size()"},
    {Stands::AsMember, "pop pop_back shift splice remove erase delete quitar eliminar borrar",
     "removeAt(…)"},
    {Stands::AsMember, "filter", "removeIf(…)"},
    {Stands::AsMember, "sort", "sortBy(…)"},
    {Stands::AsMember, "isempty", "empty()"},
    {Stands::AsMember, "back", "last()"},
    {Stands::AsMember, "includes contiene", "contains"},
    {Stands::OfText, "size len count longitud tamaño", "length()"},
    {Stands::OfText, "includes contiene", "contains"},
    {Stands::OfText, "substr substring slice subcadena", "part(…, …)"},
    {Stands::OfText, "toupper touppercase", "upper()"},
    {Stands::OfText, "tolower tolowercase", "lower()"},
    {Stands::OfText, "pop pop_back", "removeLast()"},
    {Stands::OfText, "isempty", "empty()"},
    {Stands::OfText, "clear borrar vaciar", R"(… = "";)"},
};

bool startsAValue(const Code& code, Index i) {
    return code[i].kind != Token::Kind::Symbol ? !among(code[i], "and or") : among(code[i], "( !");
}

bool standsSo(const Code& code, Stands stands, Expression word) {
    const Index before = word.first - 1;
    const Index after = word.last + 1;
    if (stands == Stands::AsMember || stands == Stands::OfText)
        return code[before] == "." && !code.resolve(word.first) &&
               code.typeOf({code.chainAround(word.first).first, before - 1}).name ==
                   (stands == Stands::OfText ? "Text" : "List");
    if (stands == Stands::Between)
        return code.isName(word.first) && code.endsValue(before) && !code.isType(before) &&
               !code.declaredAt(word.first) && (startsAValue(code, after) || code[after] == "{") &&
               !(code[before] == ")" && code.isHeader(code.partner(before)) &&
                 code[word.first].text.size() < 3);
    if (!code.isName(word.first) || among(code[before], ". -> ::")) return false;
    if (!code.symbolsNamed(code[word.first].text).empty() && stands != Stands::First) return false;
    switch (stands) {
    case Stands::First:
        return (code.statementStart(word.first) == word.first || code.endsLine(before)) &&
               code.binding(after) != Binding::Assign && !among(code[after], ". ++ --") &&
               code.symbolsNamed(code[word.first].text).empty();
    case Stands::AsType:
        return code.isName(after) || code.isBuiltInType(after) ||
               (code[after] == "<" && code.isType(after + 1));
    case Stands::AsCall: return code[after] == "(";
    case Stands::OnText:
        return code[after] == "(" && code.partner(after) != none &&
               code.typeOf({after + 1, code.partner(after) - 1}).name == "Text";
    case Stands::Before: return startsAValue(code, after);
    default: return !code.isName(after);
    }
}

/// A spoken “no” denies a whole comparison, but `!` takes only the value next to it.
Problem denial(const Code& code, Index word) {
    const auto endsClause = [&](Index i) {
        return i >= code.size() || code[i].closesBracket() ||
               among(code[i], ", ; ? : && || and or") ||
               (code.endsValue(i - 1) && i > word + 1 && among(code[i], "y o then entonces {"));
    };
    Index end = word + 1;
    while (!endsClause(end)) end = std::max(end, code.partner(end)) + 1;
    const Expression clause{word + 1, end - 1};
    if (code.rootOf(clause) == none &&
        (code[clause.first] == "(" || code.typeOf(clause).name == "bool"))
        return code.problem(foreignWord, word, {code.quote(word), "!"}).fixedBy("!");
    return code.problem(foreignWord, word, {code.quote(word), "!(" + code.quote(clause) + ')'});
}

Problem answer(const Code& code, const ForeignWord& entry, Expression word) {
    if (entry.stands == Stands::Before) return denial(code, word.last);
    const Index next = word.last + 1;
    if (entry.rule == &foreignVariable) {
        const Problem problem = code.problem(foreignVariable, word, {code.quote(word)});
        const SimpleType type =
            code[next + 1] == "=" ? code.typeOf(code.rightOf(next + 1)) : SimpleType{};
        if (type.name.empty() || type.isPointer) return problem;
        return problem.fixedBy(isDecimal(type) ? "float" : std::string(type.name));
    }
    if (entry.rule == &foreignFunction) {
        const Problem problem =
            code.problem(foreignFunction, word, {code.quote(word), code.quote(next)});
        const Index body = code.partner(next + 1) + 1;
        const bool givesNothing =
            code[body] == "{" && code.firstIn({body, code.partner(body)}, "return") == none;
        return givesNothing ? problem.fixedBy("void") : problem;
    }
    QString meant = textOf(entry.meant);
    const bool isCalled = code[next] == "(" && code.partner(next) != none;
    const bool isPattern = meant != "%" && (meant.contains('%') || meant.contains("…"));
    if (isPattern)
        meant.replace('%', isCalled ? code.quote({next + 1, code.partner(next) - 1}) : "…");
    const Problem problem = code.problem(*entry.rule, word, {code.quote(word), meant});
    if (isPattern || meant.isEmpty()) return problem;
    if (isCalled && meant.endsWith("()")) meant.chop(2);
    if (!isCalled || !meant.endsWith(')')) return problem.fixedBy(meant.toStdString());
    return code.partner(next) == next + 1
               ? problem.fixedBy(code.replace({word.first, next + 1}, meant.toStdString()))
               : problem;
}

/// As `for x in list`, `for (let x of list)` or `for i in range(3)`.
Finding foreignLoop(const Code& code, Index word) {
    Index in = word + 2;
    while (in < word + 6 && !among(code[in], "in of en ; :")) in++;
    if (code[word] != "for" || !among(code[in], "in of en") || !code.isName(in + 1))
        return std::nullopt;
    const QString name = code.quote(in - 1);
    if (code[in + 1] != "range")
        return code.problem(foreignWord, Expression{word, in},
                            {code.quote(in), "for (auto& " + name + " : " +
                                                 code.quote(code.chainAround(in + 1)) + ") { … }"});
    const std::vector<Expression> ends = code.itemsOf(in + 2);
    const QString from = ends.size() > 1 ? code.quote(ends[0]) : "0";
    const QString to = ends.empty() ? "…" : code.quote(ends[ends.size() > 1 ? 1 : 0]);
    return code.problem(
        foreignWord, Expression{word, in + 1},
        {"in range", QString("for (int %1 = %2; %1 < %3; %1++) { … }").arg(name, from, to)});
}

Finding foreignPhrase(const Code& code, Index word) {
    const auto instead = [&](Expression typed, const std::string& meant) {
        return code.problem(foreignWord, typed, {code.quote(typed), textOf(meant)});
    };
    if (code.resolve(word)) return std::nullopt;
    if (code[word] == "si" && code[word + 1] == "no" && code[word - 1] != "else" &&
        among(code[word + 2], "{ si"))
        return instead({word, word + 1}, "else").fixedBy("else");
    if (code.endsValue(word - 1) && ((code[word] == "is" && code[word + 1] == "not") ||
                                     (code[word] == "no" && code[word + 1] == "es")))
        return instead({word, word + 1}, "!=").fixedBy("!=");
    if (code[word] == "String" && code.isName(word + 1))
        return instead({word, word}, "Text").fixedBy("Text");
    if (code[word] == "f" && code.touchesNext(word) && code[word + 1].kind == Token::Kind::Quoted)
        return instead({word, word + 1}, "say(\"… {}\", …)");
    if (code[word - 1] != "." || code[word].text.size() != 1 ||
        code.typeOf({word - 2, word - 2}).name != "Input")
        return std::nullopt;
    const std::string key = "key(KEY_" + code.quote(word).toUpper().toStdString() + ')';
    return instead({word, word}, key).fixedBy(key);
}

} // namespace

Finding explainForeignWord(const Code& code, const Diagnostic& error) {
    const Expression line = tokensAround(code, error);
    for (Index i = line.first; i <= line.last && !error.inHeader; i++) {
        if (!code[i].isWord()) continue;
        if (Finding found = foreignLoop(code, i)) return found;
        if (Finding found = foreignPhrase(code, i)) return found;
        for (Expression word{i, i}; word.last <= i + 4; word.last += 2) {
            const std::string spelled = textOf(code.spelling(word)).toLower().toStdString();
            for (const ForeignWord& entry : foreignWords)
                if (among({.text = spelled}, entry.spellings) &&
                    standsSo(code, entry.stands, word) &&
                    (entry.stands == Stands::Between || !code.resolve(i)))
                    return answer(code, entry, word);
            if (code[word.last + 1] != ".") break;
        }
    }
    return std::nullopt;
}

} // namespace palanca::mistakes

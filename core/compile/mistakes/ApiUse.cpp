// Texts, grids, sheets and music, used as a learner would guess that they work.
#include "compile/mistakes/Mistakes.h"

#include <map>

namespace palanca::mistakes {
namespace {

const Rule lookOutOfOrder{
    "look-out-of-order",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "Each part of a look starts with a dot, and those that you give "
                                 "go in this order: `%1`."),
    {R"(draw: canvas.picture("a", game.hero, ⟦{frame = 1}⇒{.frame = 1}⟧);)",
     R"(draw: canvas.picture("a", game.hero, ⟦{.rows = 6, .frame = 1}⇒{.frame = 1, .rows = 6}⟧);)",
     R"(draw: canvas.sprite(Grid{"#"}, game.hero, WHITE, ⟦{.flip = true}→{.mirrored = true}⟧);)",
     R"(draw: canvas.picture("a", game.hero, {.frame = 1, .tint = BLACK});)"}};

const Rule textForCharacters{
    "text-for-characters",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "A `Text` holds two languages, and `%1` takes only one. Say "
                                 "which: `%2`."),
    {R"(draw: canvas.picture(⟦say("a{}", game.score)⇒say("a{}", game.score).english⟧, game.hero);)",
     R"(Text name = "a"; playSound(⟦name + ".wav"⇒(name + ".wav").english⟧);)",
     R"(Text name = "a"; playSound(name.english);)"}};

const Rule textInPrintf{"text-in-printf",
                        Rule::Builds,
                        textForCharacters.text,
                        {"top: #include <cstdio>\n"
                         R"( update: Text name = "a"; )"
                         R"(printf("%s", ⟦name⇒name.english⟧);)",
                         "top: #include <cstdio>\n"
                         R"( update: Text name = "a"; )"
                         R"(printf("%s %d", name.spanish, name.length());)"}};

const Rule textForCell{
    "text-for-cell",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "One character, such as a cell of a `Grid`, goes between single "
                                 "quotes: `%1`."),
    {R"(Grid map = {"#"}; if (map.at(0, 0) == ⟦"#"⇒'#'⟧) game.score++;)",
     R"(Grid map = {"#"}; game.score = map.count(⟦"o"⇒'o'⟧);)"}};

const Rule textForNumber{
    "text-for-number",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "A `Text` is not a number, even if it has only digits. Ask for the number "
                      "that it spells: `%1`."),
    {"game.speed = ⟦input.typed⇒input.typed.number()⟧;"}};

const Rule loopOverText{
    "loop-over-text",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "The letters of a `Text` go by their place. Count with "
                                 "`for (int i = 0; i < %1.length(); i++)`, and use `%1[i]`."),
    {"for (Text letter : ⟦input.typed⟧) markMoment(letter);"}};

const Rule musicOutsideDraw{
    "music-outside-draw",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "Music is said in `draw`, in each frame that it should play: `%1` To start "
                      "it from here, change a field of `Game`, and test that field in `draw`."),
    {R"(⟦canvas⟧.tune("C D E");)", R"(⟦playMusic⟧("a.ogg");)", R"(draw: canvas.tune("C D E");)"}};

const Rule playersAction{
    "players-action",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "Each player has one button, called `action`: the space bar for "
                                 "player 1, and Enter for player 2."),
    {"if (input.player(1).⟦space⇒action⟧.pressed) game.score++;"}};

bool isAText(const Code& code, Expression value) {
    for (Index i = value.first; i < value.last; i++)
        if (code[i] == "+" && code.parent(i) == code.parent(value.first) &&
            code.withOperands(i).first == value.first && code.withOperands(i).last == value.last)
            return isAText(code, code.leftOf(i)) || isAText(code, code.rightOf(i));
    const SimpleType type = code.typeOf(value);
    return type.name == "Text" && !type.isArray && !type.isPointer;
}

std::string withMember(const Code& code, Expression owner, const std::string& member) {
    const std::string written = code.spelling(owner);
    const Index plus = code.find(owner.first, "+ ?");
    return (plus != none && plus < owner.last ? '(' + written + ')' : written) + '.' + member;
}

Problem oneLanguageOf(const Code& code, const Rule& rule, Index callee, Expression text) {
    const std::string meant = withMember(code, text, "english");
    return code.problem(rule, text, {code.quote(callee), textOf(meant)}).fixedBy(meant);
}

Finding disorderedLook(const Code& code, Expression look) {
    const QStringList order{".frame", ".columns", ".rows", ".mirrored", ".tint"};
    std::map<qsizetype, std::string> parts; // one that a look does not have is at -1
    const std::vector<Expression> given = code.itemsOf(look.first);
    bool isWrong = false;
    for (const Expression part : given) {
        const Index name = code[part.first] == "." ? part.first + 1 : part.first;
        if (code[name + 1] != "=") return std::nullopt;
        const qsizetype place = order.indexOf('.' + code.quote(name));
        isWrong |= name == part.first || place < 0 || parts.lower_bound(place) != parts.end();
        parts[place] = '.' + code.spelling({name, part.last});
    }
    if (!isWrong) return std::nullopt;
    const Problem problem = code.problem(lookOutOfOrder, look, {order.join("`, `")});
    if (parts.contains(-1) || parts.size() != given.size()) return problem;
    std::string sorted;
    for (const auto& part : parts) sorted += (sorted.empty() ? "" : ", ") + part.second;
    return problem.fixedBy('{' + sorted + '}');
}

Finding inMediaCall(const Code& code, Index callee, const Diagnostic& /*error*/) {
    if (!among(code[callee], "picture sprite music tune playSound") || code[callee + 1] != "(" ||
        code.own(callee))
        return std::nullopt;
    const std::vector<Expression> given = code.itemsOf(callee + 1);
    if (given.empty()) return std::nullopt;
    if (code[callee] != "sprite" && isAText(code, given.front()))
        return oneLanguageOf(code, textForCharacters, callee, given.front());
    const bool mayHaveLook = given.size() > (code[callee] == "sprite" ? 3U : 2U);
    return mayHaveLook && code[given.back().first] == "{" ? disorderedLook(code, given.back())
                                                          : std::nullopt;
}

Finding doubleQuotedCell(const Code& code, Index at, const Diagnostic& error) {
    const std::string_view quoted = code[at].text;
    if (quoted.size() != 3 || quoted[0] != '"' || quoted[1] == '\'' ||
        !error.says(R"(pointer and integer|'const char ?\*' to 'char'|type 'char' with)"))
        return std::nullopt;
    const bool isCompared = among(code[at - 1], "== !=") && !isAText(code, code.leftOf(at - 1));
    if (!isCompared && !among(code[code.parent(at) - 1], "at set count find touches"))
        return std::nullopt;
    const std::string meant{'\'', quoted[1], '\''};
    return code.problem(textForCell, at, {textOf(meant)}).fixedBy(meant);
}

Finding misusedText(const Code& code, Index at, const Diagnostic& error) {
    if (code[at] == ":" && code[code.parent(at) - 1] == "for" && error.says("'begin'")) {
        const Expression range{at + 1, code.partner(code.parent(at)) - 1};
        if (isAText(code, range)) return code.problem(loopOverText, range, {code.quote(range)});
    }
    if (code[at] != "=" || !error.says("Text'.*'(int|float|double)'|'(int|float|double)'.*Text'"))
        return std::nullopt;
    const Expression value = code.rightOf(at);
    if (!isAText(code, value) || isAText(code, code.leftOf(at))) return std::nullopt;
    const std::string meant = withMember(code, value, "number()");
    return code.problem(textForNumber, value, {textOf(meant)}).fixedBy(meant);
}

Finding guessedName(const Code& code, Index at, const Diagnostic& error) {
    if (among(code[at], "space enter fire jump") && error.says("PlayerKeys") &&
        code[at - 1] == "." && !code.resolve(at))
        return code.problem(playersAction, at).fixedBy("action");
    if (!error.says("not declared|undeclared") || code.lookUp(at)) return std::nullopt;
    const bool isOnCanvas = code[at] == "canvas" && among(code[at + 2], "music tune");
    const bool isMadeUp = among(code[at], "playMusic playSong") && code[at + 1] == "(" &&
                          code[at + 2].kind == Token::Kind::Quoted &&
                          code.symbolsNamed(code[at].text).empty();
    if (!isMadeUp && (!isOnCanvas || code.isInALook(at))) return std::nullopt;
    const Index open = isMadeUp ? at + 1 : at + 3;
    if (code[open] != "(" || code.partner(open) == none) return std::nullopt;
    const QString call = isMadeUp ? QString("music") : code.quote(at + 2);
    return code.problem(musicOutsideDraw, at,
                        {"canvas." + call + code.quote({open, code.partner(open)}) + ';'});
}

} // namespace

Finding explainApiUse(const Code& code, const Diagnostic& error) {
    const Expression line = tokensAround(code, error);
    for (Index i = line.first; i <= line.last; i++)
        for (const auto rule : {guessedName, inMediaCall, doubleQuotedCell, misusedText})
            if (Finding found = rule(code, i, error)) return found;
    return std::nullopt;
}

Finding findTextInPrintf(const Code& code, Index at) {
    if (code[at] != "printf" || code[at + 1] != "(") return std::nullopt;
    for (const Expression value : code.itemsOf(at + 1))
        if (isAText(code, value)) return oneLanguageOf(code, textInPrintf, at, value);
    return std::nullopt;
}

} // namespace palanca::mistakes

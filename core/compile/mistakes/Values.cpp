// Texts and colours that are not what they look like.
#include "compile/mistakes/Mistakes.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace palanca::mistakes {
namespace {

const Rule textPlusNumber{
    "text-plus-number",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`+` does not join a number to a text in quotes: a whole number skips that "
                      "many of its letters. To put the number in the text, write `%1`."),
    {R"(markMoment(⟦"Points: " + game.score⇒say("Points: {}", game.score)⟧);)",
     R"(markMoment(⟦game.laps.size() + " laps"⇒say("{} laps", game.laps.size())⟧);)",
     R"(fails: markMoment(⟦"Time: " + game.timer⇒say("Time: {}", game.timer)⟧);)",
     R"(top: const char* LABEL = "Lives"; update: markMoment(⟦LABEL + MAX_LIVES⟧);)",
     R"(const char* word = "abc"; const char* rest = word + 1; game.score = rest[0] + ('0' + 1);)"}};

const Rule valueWithNoGap{
    "value-with-no-gap",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`say` puts each value where its text has `{}`. This text has none, so `%1` never shows."),
    {R"(markMoment(say(⟦"Lives: "⇒"Lives: {}"⟧, game.score));)",
     R"(markMoment(say(⟦"%d points"⇒"{} points"⟧, game.score));)",
     R"(markMoment(say(⟦"Lives"⟧, "Vidas", game.score));)",
     R"(Text name = "Ana"; markMoment(say(⟦"Hi, "⇒"Hi, {}"⟧, name));)",
     R"(markMoment(say("Go", "Ya")); markMoment(say("{} m", game.score));)"}};

const Rule gapWithNoValue{
    "gap-with-no-value",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Only `say` fills a `{}`, so here it shows as it is. Write "
                                 "`say(%1, …)`, with the value after the comma."),
    {R"(draw: canvas.text(⟦"Points: {}"→say("Points: {}", game.score)⟧, {20, 20}, 18, WHITE);)"}};

const Rule valueAsSpanish{
    "value-as-spanish",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`say` takes a second text in quotes as the Spanish of the first. "
                                 "To put it in the `{}`, write `%1`."),
    {R"(markMoment(say("Hi, {}", ⟦"Ana"⇒Text("Ana")⟧));)",
     R"(markMoment(say("Hi, {}", "Hola, {}", "Ana"));)"}};

const Rule chanceOverOne{
    "chance-over-one",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`chance` takes a number from 0 to 1, so with `%1` it is always "
                                 "true. You may have meant `%2`."),
    {"if (chance(⟦30⇒0.3⟧)) game.score++;", "if (chance(30 * DT)) game.score++;"}};

const Rule singleQuotes{
    "single-quotes",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Single quotes make a number, the code of a letter, so `%1` is "
                                 "not a text. A text goes in double quotes: `%2`."),
    {R"(markMoment(⟦'Hola'⇒"Hola"⟧);)",
     R"(Text word = "año"; if (word[1] == ⟦'ñ'⇒"ñ"⟧) game.score++;)",
     R"(Text word = 'A'; word += 'b'; markMoment(word);)",
     R"(fails: draw: canvas.picture(⟦'hero.png'⇒"hero.png"⟧, game.hero);)",
     R"(char letter = 'a'; if (letter == '\n' || letter == '\x41') game.score++;)"}};

const Rule colorUpToOne{
    "color-up-to-one",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "The parts of a colour go from 0 to 255, not from 0 to 1, so this "
                                 "one is black. You may have meant `%1`."),
    {"draw: canvas.box(game.hero, ⟦{1, 0.5, 0.2}⇒{255, 128, 51}⟧);",
     "top: const Color RED = ⟦{1, 0, 0}⇒{255, 0, 0}⟧;",
     "draw: canvas.clear(Color⟦{0.2f, 0.2f, 0.2f, 1}⇒{51, 51, 51, 255}⟧);",
     "draw: canvas.box({0, 0, 1, 1}, {0, 0, 0}); canvas.clear({0, 0, 0, 128});"}};

const Rule opacityUpToOne{
    "opacity-up-to-one",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "The fourth part of a colour, its opacity, also goes from 0 to "
                                 "255, so `%1` makes it invisible. You may have meant `%2`."),
    {"draw: canvas.flash({255, 0, 0, ⟦0.5⇒128⟧});", "draw: canvas.flash({0, 0, 0, ⟦0.2⇒51⟧});",
     "draw: canvas.flash({255, 0, 0, 0});"}};

bool isQuotedText(const Token& token) {
    return token.kind == Token::Kind::Quoted && token.text.size() > 1 && token.text.front() == '"';
}

bool isPlainText(const Code& code, Expression value) {
    const SimpleType type = code.typeOf(value);
    return type.name == "char" && (type.isPointer || type.isArray);
}

Finding joinedNumber(const Code& code, Index plus) {
    Expression text = code.leftOf(plus);
    Expression number = code.rightOf(plus);
    const bool textIsFirst = isPlainText(code, text);
    if (!textIsFirst) std::swap(text, number);
    if (!isPlainText(code, text) || !isNumber(code.typeOf(number))) return std::nullopt;
    const Expression whole = code.withOperands(plus);
    const bool isLiteral = text.first == text.last && isQuotedText(code[text.first]);
    if (!isLiteral && code.typeWantedFor(whole).name != "Text") return std::nullopt;
    const std::string_view quoted = isLiteral ? code[text.first].text : "\"…\"";
    const std::string words(quoted.substr(1, quoted.size() - 2));
    const std::string meant = "say(\"" + (textIsFirst ? words + "{}" : "{}" + words) + "\", " +
                              code.spelling(number) + ')';
    const Problem problem = code.problem(textPlusNumber, whole, {textOf(meant).simplified()});
    return isLiteral ? problem.fixedBy(meant) : problem;
}

/// Or with one of its letters.
bool isComparedWithText(const Code& code, Index at) {
    if (!among(code[at - 1], "== !=")) return false;
    Expression other = code.leftOf(at - 1);
    if (code[other.last] == "]") other.last = code.partner(other.last) - 1;
    return code.typeOf(other).name == "Text";
}

Finding quotedSingly(const Code& code, Index at) {
    const std::string_view quoted = code[at].text;
    if (quoted.size() < 3 || quoted.front() != '\'' || quoted.back() != '\'') return std::nullopt;
    const std::string inner(quoted.substr(1, quoted.size() - 2));
    const SimpleType wanted = code.typeWantedFor({at, at});
    // A Text takes a letter, but one with an accent is several bytes and so a number.
    const bool isForText = wanted.name == "Text" || isComparedWithText(code, at);
    const bool isLetter =
        inner.size() == 1 || inner.front() == '\\' || (textOf(inner).size() == 1 && !isForText);
    if (isLetter && !(wanted.name == "char" && wanted.isPointer)) return std::nullopt;
    const std::string meant = '"' + inner + '"';
    return code.problem(singleQuotes, at, {code.quote(at), textOf(meant)}).fixedBy(meant);
}

Finding secondTextForGap(const Code& code, const std::vector<Expression>& items) {
    if (items.size() != 2 || !isPlainText(code, items[1]) || code.quote(items[1]).contains("{}"))
        return std::nullopt;
    const std::string meant = "Text(" + code.spelling(items[1]) + ')';
    return code.problem(valueAsSpanish, items[1], {textOf(meant).simplified()}).fixedBy(meant);
}

Finding unmatchedGap(const Code& code, Index text) {
    if (code[text - 1] != "(" || code[text + 1] != "," || code.own(text - 2)) return std::nullopt;
    QString words = textOf(code[text].text);
    if (code[text - 2] == "text" && code[text - 3] == "." && words.contains("{}"))
        return code.problem(gapWithNoValue, text, {code.quote(text)});
    if (code[text - 2] != "say") return std::nullopt;
    const std::vector<Expression> items = code.itemsOf(text - 1);
    if (words.contains("{}")) return secondTextForGap(code, items);
    if (words.contains('{') || items.size() < 2) return std::nullopt;
    if (const SimpleType last = code.typeOf(items.back()); !isNumber(last) && last.name != "Text")
        return std::nullopt;
    const Problem problem = code.problem(valueWithNoGap, text, {code.quote(items.back())});
    if (items.size() > 2) return problem;
    static const QRegularExpression printfGap(R"(%[\d.]*[difg])");
    if (const QRegularExpressionMatch gap = printfGap.match(words); gap.hasMatch())
        words.replace(gap.capturedStart(), gap.capturedLength(), "{}");
    else
        words.insert(words.size() - 1, "{}");
    return problem.fixedBy(words.toStdString());
}

Finding chanceInPercent(const Code& code, Index name) {
    if (code[name + 1] != "(" || code[name + 2].kind != Token::Kind::Number ||
        code[name + 3] != ")" || code.own(name))
        return std::nullopt;
    const double percent = code.numberOf({name + 2, name + 2}).value_or(0);
    if (percent <= 1 || percent > 100) return std::nullopt;
    const QString meant = QString::number(percent / 100);
    return code.problem(chanceOverOne, name + 2, {code.quote(name + 2), meant})
        .fixedBy(meant.toStdString());
}

Finding fractionalColor(const Code& code, Index open) {
    const std::vector<Expression> items = code.itemsOf(open);
    if (items.size() != 3 && items.size() != 4) return std::nullopt;
    const Expression whole{open, code.partner(open)};
    const bool isNamed = code[open - 1] == "Color";
    if (!isNamed &&
        (code[open] != "{" || !among({.text = code.typeWantedFor(whole).name}, "Color Paint")))
        return std::nullopt;
    const auto scaled = [](double part) { return QString::number(std::lround(part * 255)); };
    std::vector<double> parts;
    for (const Expression item : items) parts.push_back(code.numberOf(item).value_or(255));
    const double brightest = std::max({parts[0], parts[1], parts[2]});
    if (brightest > 0 && brightest <= 1 && parts.back() <= 1) {
        QStringList meant;
        for (const double part : parts) meant << scaled(part);
        const QString written = code.quote(open) + meant.join(", ") + code.quote(whole.last);
        return code.problem(colorUpToOne, whole, {written}).fixedBy(written.toStdString());
    }
    if (parts.size() < 4 || parts[3] <= 0 || parts[3] > 1) return std::nullopt;
    return code.problem(opacityUpToOne, items[3], {code.quote(items[3]), scaled(parts[3])})
        .fixedBy(scaled(parts[3]).toStdString());
}

} // namespace

Finding findValueSlip(const Code& code, Index at) {
    if (isQuotedText(code[at])) return unmatchedGap(code, at);
    if (code[at] == "chance") return chanceInPercent(code, at);
    if (code[at].kind == Token::Kind::Quoted) return quotedSingly(code, at);
    if (code[at] == "+" && code.binding(at) == Binding::Sum) return joinedNumber(code, at);
    if (among(code[at], "{ (") && !code.isBlock(at)) return fractionalColor(code, at);
    return std::nullopt;
}

} // namespace palanca::mistakes

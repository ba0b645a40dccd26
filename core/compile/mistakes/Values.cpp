// Texts and colours that are not what they look like.
#include "compile/mistakes/Mistakes.h"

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

const Rule singleQuotes{
    "single-quotes",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Single quotes make a number, the code of a letter, so `%1` is "
                                 "not a text. A text goes in double quotes: `%2`."),
    {R"(markMoment(⟦'Hola'⇒"Hola"⟧);)", R"(markMoment(⟦'A'⇒"A"⟧);)",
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

Finding joinedNumber(const Code& code, Index plus) {
    Expression text = code.leftOf(plus);
    Expression number = code.rightOf(plus);
    const auto isText = [&](Expression value) {
        const SimpleType type = code.typeOf(value);
        return type.name == "char" && (type.isPointer || type.isArray);
    };
    const bool textIsFirst = isText(text);
    if (!textIsFirst) std::swap(text, number);
    if (!isText(text) || !isNumber(code.typeOf(number))) return std::nullopt;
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

Finding quotedSingly(const Code& code, Index at) {
    const std::string_view quoted = code[at].text;
    if (quoted.size() < 3 || quoted.front() != '\'' || quoted.back() != '\'') return std::nullopt;
    const std::string inner(quoted.substr(1, quoted.size() - 2));
    const SimpleType wanted = code.typeWantedFor({at, at});
    const bool wantsText = wanted.name == "Text" || (wanted.name == "char" && wanted.isPointer);
    if (!wantsText && (textOf(inner).size() == 1 || inner.front() == '\\')) return std::nullopt;
    const std::string meant = '"' + inner + '"';
    return code.problem(singleQuotes, at, {code.quote(at), textOf(meant)}).fixedBy(meant);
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
    if (code[at].kind == Token::Kind::Quoted) return quotedSingly(code, at);
    if (code[at] == "+" && code.binding(at) == Binding::Sum) return joinedNumber(code, at);
    if (among(code[at], "{ (") && !code.isBlock(at)) return fractionalColor(code, at);
    return std::nullopt;
}

} // namespace palanca::mistakes

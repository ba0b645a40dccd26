// Names that the compiler does not know.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <QColor>
#include <QHash>

#include <algorithm>
#include <set>

namespace palanca::mistakes {
namespace {

const Rule lacksInclude{
    "missing-include",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "To use `%1`, the file needs this line at the top: `%2`"),
    {R"(⟦printf⇒…⟧("hi");)", "std::⟦array⇒…⟧<int, 2> pair;",
     "file: struct Game {};\nvoid update(Game&, const ⟦Input⇒…⟧&) {}\nvoid draw(const Game&, "
     "Canvas&) {}"}};

const Rule noSuchName{
    "unknown-name",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem", "Nothing is called `%1`. Check its spelling, or declare it before you use it."),
    {"game.score = ⟦bananas⟧;\n    game.speed = bananas;", "game.score = ⟦SILVER⟧;",
     "⟦paint⟧(game.score);", "game.score = ⟦lef⟧;", "int bananas = 2; game.score = bananas;"}};

const Rule noSuchColor{
    "unknown-color",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "There is no colour called `%1` yet. A colour is its red, green "
                                 "and blue, each from 0 to 255: `%2`"),
    {"draw: canvas.box({1, 2, 3, 4}, ⟦BLUE⇒Color{0, 0, 255}⟧);",
     "draw: canvas.clear(⟦ROJO⇒Color{255, 0, 0}⟧.faded(0.5));"}};

const Rule lacksOwner{
    "needs-owner",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` belongs to something else, so it needs its full name here: `%2`"),
    {"⟦score⇒game.score⟧ = 1;", "game.scene = ⟦Play⇒Scene::Play⟧;"},
    QT_TRANSLATE_NOOP("Problem", "Change to %2")};

const Rule outOfScope{
    "out-of-scope",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` only exists inside the block where it is declared, on line "
                                 "%2. Declare it further out, or make it a field of `Game`."),
    {"for (int i = 0; i < 3; i++) game.score++;\n    game.speed = ⟦i→3⟧;"}};

const Rule notAParameter{
    "not-handed-over",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "There is no `%1` in this function. A function only has what it "
                                 "is given in its parentheses: `%2`"),
    {"⟦canvas⟧.shake(3);", "draw: canvas.shake(3);"}};

const Rule usedTooEarly{
    "used-too-early",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` is defined further down, on line %2, but C++ reads from top "
                                 "to bottom. Move its definition above the code that uses it."),
    {"game.score = ⟦bonus⟧;\n    int bonus = 2;", "int bonus = 2; game.score = bonus;"}};

const Rule calledTooEarly{
    "called-too-early",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` is defined further down, on line %2, but C++ reads from top to bottom. Move it above "
        "the code that uses it, or announce it there with this declaration: `%3`"),
    {"top: void win() { ⟦cheer⟧(); }\nvoid cheer() {}",
     "top: void cheer(); void win() { cheer(); } void cheer() {}"}};

std::string_view standardHeaderOf(const Token& name) {
    static constexpr std::pair<std::string_view, std::string_view> headers[] = {
        {"<cmath>",
         "sin cos tan atan atan2 sqrt pow floor ceil round fabs fmod hypot exp log abs M_PI"},
        {"<cstdio>", "printf puts snprintf"},
        {"<cstdlib>", "rand srand exit"},
        {"<iostream>", "cout cerr endl"},
        {"<string>", "string to_string"},
        {"<vector>", "vector"},
        {"<array>", "array"},
        {"<map>", "map"},
        {"<algorithm>", "sort swap reverse min max clamp"}};
    for (const auto& [header, names] : headers)
        if (among(name, names)) return header;
    return {};
}

bool hasInclude(const Code& code, std::string_view header) {
    return std::ranges::any_of(code.allTokens(), [header](const Token& token) {
        return token.kind == Token::Kind::Directive &&
               token.text.find(header) != std::string_view::npos;
    });
}

Problem missingInclude(const Code& code, Index name, std::string_view header, bool isCertain) {
    const std::string line = "#include " + std::string(header);
    Problem problem = code.problem(lacksInclude, name, {textOf(code[name].text), textOf(line)});
    const std::vector<Token>& tokens = code.allTokens();
    const auto top = std::ranges::find_if(
        tokens, [](const Token& token) { return token.kind != Token::Kind::Comment; });
    const std::size_t offset =
        top->kind == Token::Kind::Directive && top->startsLine ? top->offset : 0;
    if (isCertain) problem.fix = {{offset, 0}, line + '\n'};
    return problem;
}

Problem needsOwner(const Code& code, Index name, const std::string& owner) {
    const QString typed = textOf(code[name].text);
    Problem problem = code.problem(lacksOwner, name, {typed, textOf(owner) + typed});
    problem.fix = {{code[name].offset, 0}, owner};
    return problem;
}

Finding fromLibrary(const Code& code, Index name) {
    const std::string_view header = standardHeaderOf(code[name]);
    if (header.empty() || among(code[name - 1], ". ->")) return std::nullopt;
    const bool needsStd = !header.starts_with("<c") && code[name - 2] != "std";
    if (hasInclude(code, header))
        return needsStd ? Finding(needsOwner(code, name, "std::")) : std::nullopt;
    if (!among(code[name + 1], "( < <<") && code[name - 2] != "std" &&
        !among(code[name], "string M_PI"))
        return std::nullopt;
    return missingInclude(code, name, header, !needsStd);
}

/// As `game.` before a field of Game, or `Scene::` before one of its values.
Finding withoutOwner(const Code& code, Index name) {
    std::set<std::string> owners;
    for (const Symbol* local : code.localsAt(name))
        if (!local->type.isPointer &&
            std::ranges::count(membersOf(code, local->type.name), code[name].text) > 0)
            owners.insert(std::string(code[local->name].text) + '.');
    for (const Code* text : {&code, &apiCode()})
        for (const Symbol& value : text->symbols())
            if (value.kind == Symbol::Kind::EnumValue && (*text)[value.name] == code[name].text &&
                value.scope != none && text->parent(value.scope) == none)
                owners.insert(std::string(value.owner) + "::");
    if (owners.empty()) return std::nullopt;
    Problem problem = needsOwner(code, name, *owners.begin());
    if (owners.size() > 1 || (code[name - 1] == "," && code.touchesNext(name - 1)))
        problem.fix.reset();
    return problem;
}

Finding notHandedOver(const Code& code, Index name) {
    for (const std::string_view parameter :
         {"Game& game", "Canvas& canvas", "const Input& input", "Inspector& show"})
        if (code[name] == parameter.substr(parameter.rfind(' ') + 1))
            return code.problem(notAParameter, name, {textOf(code[name].text), textOf(parameter)});
    return std::nullopt;
}

/// The line that announces the function of that name; empty if it is not one, or cannot be.
QString announcementOf(const Code& code, Index name) {
    const Index close = code.partner(name + 1);
    const Index start = code.statementStart(name);
    if (code[name + 1] != "(" || code[close + 1] != "{" || code[start] == "auto") return {};
    return textOf(code.text(start, close)).simplified() + ';';
}

Finding declaredElsewhere(const Code& code, Index name) {
    const auto cite = [&](const Rule& rule, Index there) {
        QStringList details{textOf(code[name].text), QString::number(code[there].line)};
        const QString line = announcementOf(code, there);
        return code.problem(line.isEmpty() ? rule : calledTooEarly, name, details << line);
    };
    for (const Symbol* global : globalsOf(code))
        if (global->name > name && code[global->name] == code[name].text)
            return cite(usedTooEarly, global->name);
    const Index body = code.functionBody(name);
    for (Index i = body; i < code.partner(body); i++)
        if (i != name && code[i] == code[name].text && code.declaredAt(i))
            return cite(i < name ? outOfScope : usedTooEarly, i);
    return std::nullopt;
}

/// WHITE and BLACK exist, so a learner expects RED, or ROJO.
Finding unknownColor(const Code& code, Index name) {
    static const QHash<QString, QString> fromSpanish = {
        {"ROJO", "red"},       {"VERDE", "green"},  {"AZUL", "blue"},     {"AMARILLO", "yellow"},
        {"NARANJA", "orange"}, {"ROSA", "pink"},    {"MORADO", "purple"}, {"VIOLETA", "violet"},
        {"GRIS", "gray"},      {"MARRON", "brown"}, {"BLANCO", "white"},  {"NEGRO", "black"}};
    const QString typed = textOf(code[name].text);
    const QColor color = QColor::fromString(fromSpanish.value(typed, typed));
    // Away from drawing, GOLD is more likely to be money.
    bool isDrawing = false;
    for (Index i = name - 1; i >= 0 && code[i].line == code[name].line; i--)
        isDrawing |= among(code[i], "canvas Color");
    if (!isDrawing || typed != typed.toUpper() || color.alpha() != 255 || !color.isValid())
        return std::nullopt;
    const QString written =
        QString::asprintf("Color{%d, %d, %d}", color.red(), color.green(), color.blue());
    return code.problem(noSuchColor, name, {typed, written}).fixedBy(written.toStdString());
}

Problem unknownName(const Code& code, Index name, const Diagnostic& error) {
    const bool isKnown = bool(code.resolve(name));
    if (among(code[name - 1], ". -> ::"))
        return fromLibrary(code, name).value_or(unknownMember(code, name, error));
    if (isKnown && !hasInclude(code, "palanca.h"))
        return missingInclude(code, name, "\"palanca.h\"", true);
    if (code.parent(name) == none && code.statementStart(name) == name &&
        (isKnown || among(code[name + 1], ". = += -= ++")))
        return outsideFunction(code, name);
    if ((code[name - 1] == "const" || code[name - 2] == "for") && code[name + 1] == "=")
        return missingType(code, name);
    const Node* type = code.around(name, Node::Kind::Type);
    if (type && code.parent(name) == type->body && code.statementStart(name) == name &&
        among(code[name + 1], "; ="))
        return missingType(code, name);
    for (const auto rule : {declaredElsewhere, notHandedOver, withoutOwner, fromLibrary})
        if (Finding found = rule(code, name)) return *found;
    if (code[name] == "Game") return missingGame(code, name);
    const Finding slip = asMistypedName(code, name, error);
    if (const Finding color = unknownColor(code, name); color && !(slip && slip->fix))
        return *color;
    return slip.value_or(code.problem(noSuchName, name, {textOf(code[name].text)}));
}

} // namespace

Finding explainName(const Code& code, const Diagnostic& error) {
    if (error.inHeader || !error.says("not declared|not been declared|not name a|not a member|no "
                                      "member|undeclared|unknown type|no (template|type) named"))
        return std::nullopt;
    const std::string spelling = error.captured(
        R"((?:named|identifier|type name) '(\w+)'|^'(?:\w+::)*(\w+)' (?:was|has not|does|is|in))");
    Index name = code.at(error.line, error.column);
    while (code[name] != spelling && !code.endsLine(name)) name++;
    if (code[name] != spelling) return std::nullopt;
    if (code[name] == "std" && code[name + 1] == "::") name += 2;
    return unknownName(code, name, error);
}

} // namespace palanca::mistakes

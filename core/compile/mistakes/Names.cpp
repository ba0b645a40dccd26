// Names that the compiler does not know.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <QColor>
#include <QHash>

#include <algorithm>
#include <set>

namespace palanca::mistakes {
namespace {

using Spellings = std::vector<std::string_view>;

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
    Problem problem =
        code.problem(Problem::Kind::MissingInclude, name, {textOf(code[name].text), textOf(line)});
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
    Problem problem = code.problem(Problem::Kind::NeedsOwner, name, {typed, textOf(owner) + typed});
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

/// The same but for capitals and one letter that is missing, extra, wrong or swapped.
bool isOneSlip(QString typed, QString meant) {
    typed = typed.toLower();
    meant = meant.toLower();
    if (typed.size() < 3) return typed == meant;
    const auto common = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    typed.remove(0, common);
    meant.remove(0, common);
    while (!typed.isEmpty() && meant.endsWith(typed.back())) {
        typed.chop(1);
        meant.chop(1);
    }
    const bool isSwap =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return isSwap || (typed.size() <= 1 && meant.size() <= 1);
}

/// With a fix if just one known name is a slip away; else the compiler's guess will do.
Finding mistyped(const Code& code, Index name, const Spellings& known, const Diagnostic& error) {
    const QString typed = textOf(code[name].text);
    std::set<std::string_view> near;
    for (const std::string_view candidate : known)
        if (code[name] != candidate && isOneSlip(typed, textOf(candidate))) near.insert(candidate);
    const auto differsInLetters = [&](std::string_view one) {
        return typed.compare(textOf(one), Qt::CaseInsensitive) != 0;
    };
    if (!std::ranges::all_of(near, differsInLetters)) std::erase_if(near, differsInLetters);

    const std::string guess = error.captured(R"(did you mean '(?:[^']* )?(?:\w+::)*(\w+)[('])");
    const bool guessIsKnown = std::ranges::count(known, guess) > 0 && code[name] != guess;
    if (near.empty() && !guessIsKnown) return std::nullopt;
    const std::string meant =
        near.empty() || near.contains(guess) ? guess : std::string(*near.begin());
    Problem problem = code.problem(Problem::Kind::MistypedName, name, {typed, textOf(meant)});
    if (near.size() == 1) problem.fix = {problem.span, meant};
    return problem;
}

Problem unknownMember(const Code& code, Index name, const Diagnostic& error) {
    std::string type = error.captured(
        R"((?:member of|named '\w+' in) '(?:const )?(\w+)|'(?:const )?(?:struct |class )?([\w:]+)[^']*'(?: \{aka.*\})? has no member)");
    if (type.empty()) type = code[name - 2].text;
    if (Finding found = mistyped(code, name, membersOf(code, type), error)) {
        found->kind = Problem::Kind::MistypedMember;
        found->details << textOf(type);
        return *found;
    }
    return code.problem(Problem::Kind::UnknownMember, name,
                        {textOf(code[name].text), textOf(type)});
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
            return code.problem(Problem::Kind::NotHandedOver, name,
                                {textOf(code[name].text), textOf(parameter)});
    return std::nullopt;
}

Spellings namesKnownAt(const Code& code, Index at) {
    const bool wantsValue = among(code[at + 1], ". = ; ,");
    Spellings known = {"int",    "float",  "double", "bool",  "char",     "void", "auto",
                       "const",  "struct", "enum",   "if",    "else",     "for",  "while",
                       "switch", "case",   "return", "break", "continue", "true", "false"};
    for (const Symbol* local : code.localsAt(at)) known.push_back(code[local->name].text);
    for (const Code* text : {&code, &apiCode()})
        for (const Symbol* global : globalsOf(*text))
            if ((text != &code || global->name < at) &&
                (!wantsValue || global->kind != Symbol::Kind::Type))
                known.push_back((*text)[global->name].text);
    return known;
}

/// The line that announces the function of that name; empty if it is not one, or cannot be.
QString announcementOf(const Code& code, Index name) {
    const Index close = code.partner(name + 1);
    const Index start = code.statementStart(name);
    if (code[name + 1] != "(" || code[close + 1] != "{" || code[start] == "auto") return {};
    return textOf(code.text(start, close)).simplified() + ';';
}

Finding declaredElsewhere(const Code& code, Index name) {
    const auto cite = [&](Problem::Kind kind, Index there) {
        QStringList details{textOf(code[name].text), QString::number(code[there].line)};
        if (const QString line = announcementOf(code, there); !line.isEmpty()) details << line;
        return code.problem(kind, name, details);
    };
    for (const Symbol* global : globalsOf(code))
        if (global->name > name && code[global->name] == code[name].text)
            return cite(Problem::Kind::UsedTooEarly, global->name);
    const Index body = code.functionBody(name);
    for (Index i = body; i < code.partner(body); i++)
        if (i != name && code[i] == code[name].text && code.declaredAt(i))
            return cite(i < name ? Problem::Kind::OutOfScope : Problem::Kind::UsedTooEarly, i);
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
    return code.problem(Problem::Kind::UnknownColor, name, {typed, written})
        .fixedBy(written.toStdString());
}

Problem unknownName(const Code& code, Index name, const Diagnostic& error) {
    const Spellings known = namesKnownAt(code, name);
    const bool isKnown = std::ranges::count(known, code[name].text) > 0;
    if (among(code[name - 1], ". -> ::"))
        return fromLibrary(code, name).value_or(unknownMember(code, name, error));
    if (isKnown && !hasInclude(code, "palanca.h"))
        return missingInclude(code, name, "\"palanca.h\"", true);
    if (code.parent(name) == none && code.statementStart(name) == name &&
        (isKnown || among(code[name + 1], ". = += -= ++")))
        return code.problem(Problem::Kind::OutsideFunction, name);
    if (code[name - 1] == "const" && code[name + 1] == "=")
        return code.problem(Problem::Kind::MissingType, name, {textOf(code[name].text)});
    for (const auto rule : {declaredElsewhere, notHandedOver, withoutOwner, fromLibrary})
        if (Finding found = rule(code, name)) return *found;
    if (code[name] == "Game") return code.problem(Problem::Kind::MissingGame, name);
    const Finding slip = mistyped(code, name, known, error);
    if (const Finding color = unknownColor(code, name); color && !(slip && slip->fix))
        return *color;
    return slip.value_or(code.problem(Problem::Kind::UnknownName, name, {textOf(code[name].text)}));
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

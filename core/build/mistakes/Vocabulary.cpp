#include "build/mistakes/Vocabulary.h"

#include "base/Files.h"
#include "base/Installation.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca::mistakes {
namespace {

std::string readApiHeaders() {
    const QRegularExpression notForGames("glue|module|sight");
    std::string text;
    for (const QFileInfo& header :
         QDir(installation::shared("api/palanca")).entryInfoList({"*.h"})) {
        if (notForGames.match(header.baseName()).hasMatch()) continue;
        if (const Result<std::string> part = Files::readText(header.filePath())) text += *part;
    }
    return text;
}

bool namesType(const Code& code, Index i) {
    return among(code[i - 1], "struct class enum union") && among(code[i + 1], "{ :");
}

/// The parameters as a caller sees them, without the line that the compiler fills in.
Signature readSignature(const Code& code, Index name) {
    Signature signature;
    QStringList parameters;
    const Index close = code.partner(name + 1);
    for (Index first = name + 2; first < close;) {
        Index end = code.find(first, ", )");
        if (code.text(first, end).find('<') != std::string_view::npos)
            end = code.find(end + 1, ", )");
        if (end == none) end = close;
        const QString parameter = textOf(code.text(first, end - 1)).simplified();
        first = end + 1;
        if (parameter.contains("__builtin_LINE") || parameter == "void") continue;
        parameters << parameter;
        const bool isPack = parameter.contains("...");
        signature.most += isPack ? 64 : 1;
        if (!isPack && !parameter.contains('=')) signature.fewest++;
    }
    signature.text = textOf(code[name].text) + '(' + parameters.join(", ") + ')';
    return signature;
}

} // namespace

const Code& apiCode() {
    static const std::string text = readApiHeaders();
    static const Code code(text);
    return code;
}

std::vector<Index> namesIn(const Code& code, Index open) {
    std::vector<Index> names;
    const bool isEnum = code[open] == "{" && !code.isBlock(open);
    for (Index i = open + 1; i < code.size() && i != code.partner(open); i++) {
        if (code[i] == "private") break;
        const bool continuesList = code[i - 1] == "," && code[open] != "(" && code.isName(i);
        if (code.declaresName(i) || namesType(code, i) || continuesList ||
            (isEnum && i == open + 1))
            names.push_back(i);
        if (code[i] == "{" && code[i - 2] == "enum")
            std::ranges::copy(namesIn(code, i), std::back_inserter(names));
        i = std::max(i, code.partner(i));
    }
    return names;
}

std::vector<Index> localNames(const Code& code, Index at) {
    std::vector<Index> names;
    const auto addFrom = [&](Index open) {
        for (const Index name : namesIn(code, open))
            if (name < at) names.push_back(name);
    };
    for (Index i = at; i != none; i = code.parent(i)) {
        const Index start = i != at && code[i - 1] == ")" ? i : code.statementStart(i);
        if (i != at && (code.isBlock(i) || code.isHeader(i))) addFrom(i);
        for (Index close = start - 1; code[close] == ")" && code.partner(close) != none;
             close = code.partner(close) - 2)
            addFrom(code.partner(close));
    }
    return names;
}

std::vector<std::string_view> membersOf(const Code& code, std::string_view type) {
    std::vector<std::string_view> members;
    for (const Code* text : {&code, &apiCode()}) {
        for (Index i = 0; i < text->size() && members.empty(); i++) {
            if ((*text)[i] != type || !namesType(*text, i)) continue;
            for (const Index name : namesIn(*text, text->find(i, "{")))
                members.push_back((*text)[name].text);
        }
    }
    return members;
}

std::vector<Signature> signaturesOf(const Code& code, Index callee) {
    std::vector<Signature> signatures;
    const bool isMember = among(code[callee - 1], ". ->");
    if (!code.isName(callee) || code[callee - 1] == "::") return signatures;
    for (const Code* text : {&code, &apiCode()}) {
        for (Index i = 0; i < text->size(); i++) {
            if ((*text)[i] != code[callee].text || (*text)[i + 1] != "(") continue;
            if (text->declaresName(i) && isMember == (text->parent(i) != none))
                signatures.push_back(readSignature(*text, i));
        }
    }
    return signatures;
}

int itemsIn(const Code& code, Index open) {
    int items = code.partner(open) == open + 1 ? 0 : 1;
    for (Index i = code.find(open + 1, ","); i != none; i = code.find(i + 1, ",")) items++;
    return items;
}

} // namespace palanca::mistakes

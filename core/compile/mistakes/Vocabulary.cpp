#include "compile/mistakes/Vocabulary.h"

#include "system/Files.h"
#include "system/Installation.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca::mistakes {
namespace {

std::string readApiHeaders() {
    const QRegularExpression notForGames("glue|module|place|sight");
    std::string text;
    for (const QFileInfo& header :
         QDir(installation::shared("api/palanca")).entryInfoList({"*.h"})) {
        if (notForGames.match(header.baseName()).hasMatch()) continue;
        if (const Result<std::string> part = Files::readText(header.filePath())) text += *part;
    }
    return text;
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
    static const Code code(text, nullptr);
    return code;
}

std::vector<const Symbol*> globalsOf(const Code& code) {
    std::vector<const Symbol*> globals;
    for (const Symbol& symbol : code.symbols())
        if (symbol.scope == none && !code.around(symbol.name, Node::Kind::Namespace))
            globals.push_back(&symbol);
    return globals;
}

std::vector<std::string_view> membersOf(const Code& code, std::string_view type) {
    const Code& owner = code.membersOf(type).empty() ? apiCode() : code;
    std::vector<std::string_view> names;
    for (const Symbol* member : owner.membersOf(type))
        if (!member->isPrivate && owner[member->name] != type)
            names.push_back(owner[member->name].text);
    return names;
}

std::vector<Signature> signaturesOf(const Code& code, Index callee) {
    std::vector<Signature> signatures;
    const bool isMember = among(code[callee - 1], ". ->");
    if (!code.isName(callee) || code[callee - 1] == "::") return signatures;
    for (const Code* text : {&code, &apiCode()}) {
        for (const Symbol& symbol : text->symbols()) {
            if (symbol.kind != Symbol::Kind::Function || (*text)[symbol.name] != code[callee].text)
                continue;
            if (isMember == !symbol.owner.empty() && code[callee] != symbol.owner)
                signatures.push_back(readSignature(*text, symbol.name));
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

#include "syntax/source/LiveCopy.h"

#include <algorithm>
#include <map>

namespace palanca {
namespace {

std::string typeName(Constant::Type type) {
    switch (type) {
    case Constant::Type::Bool: return "bool";
    case Constant::Type::Int: return "int";
    case Constant::Type::Float: return "float";
    case Constant::Type::Double: break;
    }
    return "double";
}

struct Splice {
    std::size_t removed = 0;
    std::string inserted;
};

} // namespace

std::string liveCopy(std::string_view source, const std::vector<Constant>& constants) {
    std::map<std::size_t, Splice> splices;
    std::string variables;
    std::string table;
    for (const Constant& constant : constants) {
        if (!constant.live) continue;
        const std::string variable = std::string(livePrefix) + constant.name;
        const std::string_view literal =
            source.substr(constant.literal.offset, constant.literal.length);
        variables += typeName(constant.type) + " " + variable + ";\n";
        // In a blank's place, so that an error up to the number keeps its column.
        const std::size_t blanks = source[constant.nameOffset - 1] == ' ' ? 1 : 0;
        splices[constant.nameOffset - blanks] = {blanks, "&"};
        splices[constant.literal.offset] = {
            literal.size(), variable + std::string(std::ranges::count(literal, '\n'), '\n')};
        table += "    palanca::live(\"" + constant.name + "\", " + variable + "),\n";
    }

    std::string copy = variables + "#line 1 \"" + std::string(gameFileName) + "\"\n";
    std::size_t copied = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (const auto& [offset, splice] : splices) {
        copy.append(source.substr(copied, offset - copied)).append(splice.inserted);
        copied = offset + splice.removed;
    }
    copy.append(source.substr(copied));
    return copy +
           "\n\n#line 1 \"palanca-glue\"\n"
           "#include \"palanca/glue.h\"\n"
           "const palanca::LiveConstant palanca_constants[] = {\n" +
           table + "    {}};\n";
}

std::string_view sourcePartOf(std::string_view liveCopy) {
    const std::string start = "#line 1 \"" + std::string(gameFileName) + "\"\n";
    const std::size_t found = liveCopy.find(start);
    if (found != std::string_view::npos) liveCopy.remove_prefix(found + start.size());
    liveCopy = liveCopy.substr(0, liveCopy.rfind("\n#line 1 \"palanca-glue\""));
    // The copy for a dragged number declares it on a line of its own, and then counts afresh.
    constexpr std::string_view afresh = "\n#line 1\n";
    const std::string_view rest = liveCopy.substr(std::min(liveCopy.find('\n'), liveCopy.size()));
    return rest.starts_with(afresh) ? rest.substr(afresh.size()) : liveCopy;
}

} // namespace palanca

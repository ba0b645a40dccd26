// Writes the Symbols of a traced build to standard output. The IDE runs it in the sandbox and under
// limits, so a file that is made to trip libdwarf up can do no more than fail.

#include "runtime/symbols/Location.h"
#include "runtime/symbols/TypeTable.h"
#include "runtime/wire/Wire.h"

#include <algorithm>
#include <cstdio>

namespace palanca::trace {
namespace {

class SymbolReader {
public:
    explicit SymbolReader(const Entry& unit)
        : m_files(unit.files()), m_unitStart(unit.firstAddress()) {
        survey(unit, "", false);
    }

    Symbols read() {
        Symbols symbols{.game = m_types.idOf(m_game)};
        for (const Entry& entry : m_functions) symbols.functions.push_back(functionOf(entry));
        for (const Entry& entry : m_globals) addGlobal(entry, symbols.globals);
        std::ranges::stable_sort(symbols.globals, {}, &Variable::line);
        symbols.types = m_types.take();
        return symbols;
    }

private:
    bool isInGame(const Entry& entry) const {
        const std::uint64_t index = entry.number(DW_AT_decl_file).value_or(0) - 1;
        return index < m_files.size() && ('/' + m_files[index]).ends_with("/game.cpp");
    }

    /// Finds what is the game's own. `owner` is the names around it, such as "Ball::".
    void survey(const Entry& scope, const std::string& owner, bool isInFunction) {
        for (const Entry& entry : scope.children()) {
            switch (entry.tag()) {
            case DW_TAG_namespace: surveyNamespace(entry, owner); break;
            case DW_TAG_structure_type:
            case DW_TAG_class_type:
            case DW_TAG_union_type: surveyType(entry, owner, isInFunction); break;
            case DW_TAG_subprogram:
                m_owners[entry.id()] = owner;
                if (!entry.has(DW_AT_low_pc) || !(isInFunction || isInGame(entry))) break;
                m_functions.push_back(entry);
                [[fallthrough]];
            case DW_TAG_lexical_block: survey(entry, "", true); break;
            case DW_TAG_variable:
                if (!isInFunction && (isInGame(entry) || entry.name().starts_with("palanca_live_")))
                    m_globals.push_back(entry);
                [[fallthrough]];
            case DW_TAG_member: m_owners[entry.id()] = owner; break;
            default: break;
            }
        }
    }

    static std::string within(const std::string& owner, const Entry& entry) {
        return entry.name().empty() ? owner : owner + entry.name() + "::";
    }

    void surveyNamespace(const Entry& space, const std::string& owner) {
        if (space.name() == "std") return markStandard(space);
        if (space.name() != "palanca_defaults") survey(space, within(owner, space), false);
    }

    void surveyType(const Entry& type, const std::string& owner, bool isInFunction) {
        if (!isInFunction && owner.empty() && type.name() == "Game") m_game = type;
        if (isInFunction || isInGame(type)) survey(type, within(owner, type), isInFunction);
    }

    void markStandard(const Entry& space) {
        for (const Entry& entry : space.children())
            entry.tag() == DW_TAG_namespace ? markStandard(entry) : m_types.markStandard(entry);
    }

    std::string fullNameOf(const Entry& entry) {
        return m_owners[entry.origin().id()] + entry.name();
    }

    Function functionOf(const Entry& entry) {
        const std::vector<CodeRange> code = entry.code(m_unitStart);
        Function function{fullNameOf(entry), code.empty() ? CodeRange{} : code.front(), {}};
        if (function.name.starts_with("operator()")) function.name = "lambda";
        addVariables(entry, entry, {}, function.variables);
        return function;
    }

    void addVariables(const Entry& block, const Entry& function,
                      const std::vector<CodeRange>& scope, std::vector<Variable>& variables) {
        const std::vector<Entry> children = block.children();
        for (const Entry& entry : children) {
            const bool isParameter = entry.tag() == DW_TAG_formal_parameter;
            if (!isParameter && entry.tag() != DW_TAG_variable) continue;
            if (entry.name().empty() || entry.name().starts_with("__")) continue;
            Variable& variable = variables.emplace_back(variableOf(entry, function));
            variable.scope = scope;
            if (isParameter) variable.line = 0;
        }
        for (const Entry& entry : children)
            if (entry.tag() == DW_TAG_lexical_block)
                if (const std::vector<CodeRange> code = entry.code(m_unitStart); !code.empty())
                    addVariables(entry, function, code, variables);
    }

    Variable variableOf(const Entry& entry, const Entry& function) {
        const Entry type = entry.linked(DW_AT_type);
        Variable variable{.name = entry.name(),
                          .type = m_types.idOf(type),
                          .isConst = TypeTable::isConst(type),
                          .line = std::int32_t(entry.number(DW_AT_decl_line).value_or(0)),
                          .column = std::int32_t(entry.number(DW_AT_decl_column).value_or(0))};
        locate(entry, function, variable);
        return variable;
    }

    /// A definition takes the place of its declaration.
    void addGlobal(const Entry& entry, std::vector<Variable>& globals) {
        Variable global = variableOf(entry, {});
        global.name = fullNameOf(entry);
        if (entry.name().empty()) return;
        const auto same = std::ranges::find(globals, global.name, &Variable::name);
        if (same == globals.end())
            globals.push_back(std::move(global));
        else if (global.home != Variable::Home::Unknown)
            *same = std::move(global);
    }

    std::vector<std::string> m_files;
    std::uint64_t m_unitStart;
    TypeTable m_types;
    std::map<std::uint64_t, std::string> m_owners;
    std::vector<Entry> m_functions;
    std::vector<Entry> m_globals;
    Entry m_game;
};

} // namespace
} // namespace palanca::trace

int main(int argc, char* argv[]) {
    using namespace palanca;
    if (argc != 2) {
        std::fputs("Palanca starts this program itself.\n", stderr);
        return 2;
    }
    const trace::Entry unit = trace::Entry::unitOf(argv[1]);
    if (!unit) return 1;
    const std::string bytes = wire::encode(trace::SymbolReader(unit).read());
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}

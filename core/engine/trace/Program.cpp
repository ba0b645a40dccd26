#include "engine/trace/Program.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/source/ZeroedMembers.h"

#include <algorithm>
#include <set>

namespace palanca::trace {

SharedProgram Program::make(Library library, Symbols symbols, std::vector<Site> sites) {
    std::shared_ptr<Program> program(
        new Program(std::move(library), std::move(symbols), std::move(sites)));
    if (!program->isSound()) return nullptr;
    program->m_layouts = layoutsOf(program->m_symbols.types);
    program->uniteLiveConstants();
    program->placeSites();
    return program;
}

Program::Program(Library library, Symbols symbols, std::vector<Site> sites)
    : m_library(std::move(library)), m_symbols(std::move(symbols)), m_sites(std::move(sites)),
      m_statements(withMembersZeroed(m_library.text.toStdString())) {}

bool Program::isSound() const {
    using std::ranges::all_of;
    const auto isType = [this](TypeId id) { return id < m_symbols.types.size(); };
    const auto hasTypes = [&](const auto& items) {
        return all_of(items, [&](const auto& item) { return isType(item.type); });
    };
    return isType(m_symbols.game) && hasTypes(m_symbols.globals) &&
           all_of(m_symbols.types,
                  [&](const Type& type) { return isType(type.inner) && hasTypes(type.members); }) &&
           all_of(m_symbols.functions,
                  [&](const Function& function) { return hasTypes(function.variables); }) &&
           all_of(m_sites, [this](const Site& site) {
               return site.statement >= Site::functionEnd && site.statement < m_statements.size();
           });
}

/// A live constant is a reference, which the compiler may not keep, to a variable of ours.
void Program::uniteLiveConstants() {
    std::vector<Variable>& globals = m_symbols.globals;
    for (Variable& global : globals) {
        const auto live =
            std::ranges::find(globals, std::string(livePrefix) + global.name, &Variable::name);
        if (live == globals.end()) continue;
        global.type = live->type;
        global.home = live->home;
        global.offsets = live->offsets;
        global.isConst = 1;
    }
    std::erase_if(globals, [](const Variable& one) { return one.name.starts_with("palanca"); });
}

void Program::placeSites() {
    std::vector<Function>& functions = m_symbols.functions;
    functions.push_back({.name = "?"}); // for code that the compiler did not describe
    m_statementFunctions.assign(std::size_t(m_statements.size()), -1);
    std::set<std::pair<int, int>> opened;
    for (const Site& site : m_sites) {
        const auto holder =
            std::find_if(functions.begin(), functions.end() - 1,
                         [&site](const Function& one) { return one.code.holds(site.address); });
        const int function = int(holder - functions.begin());
        m_siteFunctions.push_back(function);
        m_opensStatement.push_back(opened.emplace(function, site.statement).second);
        if (site.statement >= 0) m_statementFunctions[std::size_t(site.statement)] = function;
    }
    for (int i = 0; i < m_statements.size(); i++)
        for (int line = m_statements[i].line; hasCode(i) && line <= m_statements[i].lastLine;
             line++)
            m_lines[line].push_back(i);
    // The lines of a lambda are its own, and not those of the statement around it.
    for (auto& [line, statements] : m_lines) {
        const auto startsEarlier = [this, at = line](int i) { return m_statements[i].line < at; };
        if (!std::ranges::all_of(statements, startsEarlier))
            std::erase_if(statements, startsEarlier);
    }
}

int Program::functionOfStatement(int statement) const {
    return m_statementFunctions.at(std::size_t(statement));
}

const std::vector<int>& Program::statementsOn(int line) const {
    static const std::vector<int> noStatements;
    const auto found = m_lines.find(line);
    return found == m_lines.end() ? noStatements : found->second;
}

std::vector<int> Program::linesWithCode() const {
    std::vector<int> lines;
    lines.reserve(m_lines.size());
    for (const auto& entry : m_lines) lines.push_back(entry.first);
    return lines;
}

/// clang gives no column, and then it is taken for the line's first statement.
int Program::declarationOf(const Variable& local) const {
    if (local.column > 0) return m_statements.at(local.line, local.column);
    for (int i = 0; i < m_statements.size(); i++)
        if (m_statements[i].line == local.line) return i;
    const std::vector<int>& around = statementsOn(local.line);
    return around.empty() ? -1 : around.back();
}

bool Program::isAlive(const Variable& local, std::uint32_t site) const {
    const Site& place = m_sites[site];
    const auto holdsSite = [&place](const CodeRange& code) { return code.holds(place.address); };
    if (!local.scope.empty() && std::ranges::none_of(local.scope, holdsSite)) return false;
    const int declaration = declarationOf(local);
    if (declaration < 0) return true;
    if (place.statement != declaration) return place.statement > declaration;
    return m_statements[declaration].kind == Statement::Kind::Loop && !m_opensStatement[site];
}

} // namespace palanca::trace

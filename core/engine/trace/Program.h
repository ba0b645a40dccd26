#pragma once

#include "compile/build/Library.h"
#include "engine/trace/Layout.h"
#include "runtime/wire/TraceMessages.h"
#include "syntax/trace/Statements.h"

#include <map>
#include <memory>

namespace palanca::trace {

/// A traced build, with all that is known of it before it runs. Lines are those of the source that
/// it was built from, from 1.
class Program {
public:
    /// Null if the parts do not fit together, as they would in any honest build.
    static std::shared_ptr<const Program> make(Library library, Symbols symbols,
                                               std::vector<Site> sites);

    const Library& library() const { return m_library; }
    const Statements& statements() const { return m_statements; }
    const std::vector<Site>& sites() const { return m_sites; }
    const std::vector<Function>& functions() const { return m_symbols.functions; }
    const std::vector<Variable>& globals() const { return m_symbols.globals; }
    TypeId gameType() const { return m_symbols.game; }
    const Type& type(TypeId id) const { return m_symbols.types[id]; }
    const Layout& layout(TypeId id) const { return m_layouts[id]; }

    /// A place in functions().
    int functionOfSite(std::uint32_t site) const { return m_siteFunctions[site]; }
    /// Likewise, or -1 if the statement has no code.
    int functionOfStatement(int statement) const;
    bool hasCode(int statement) const { return functionOfStatement(statement) >= 0; }
    /// Those with code, outermost first. One that takes several lines is on each of them.
    const std::vector<int>& statementsOn(int line) const;
    std::vector<int> linesWithCode() const;

    /// The statement that declares it; -1 for a parameter.
    int declarationOf(const Variable& local) const;
    /// Whether it is in scope at that site, and has been given its first value.
    bool isAlive(const Variable& local, std::uint32_t site) const;

private:
    Program(Library library, Symbols symbols, std::vector<Site> sites);
    bool isSound() const;
    void uniteLiveConstants();
    void placeSites();

    Library m_library;
    Symbols m_symbols;
    std::vector<Site> m_sites;
    Statements m_statements;
    std::vector<Layout> m_layouts;
    std::vector<int> m_siteFunctions;
    std::vector<bool> m_opensStatement; ///< by site: it is the first of its statement
    std::vector<int> m_statementFunctions;
    std::map<int, std::vector<int>> m_lines;
};

using SharedProgram = std::shared_ptr<const Program>;

} // namespace palanca::trace

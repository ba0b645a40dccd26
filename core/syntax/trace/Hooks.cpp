#include "syntax/trace/Hooks.h"

#include "syntax/source/LiveCopy.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace palanca {
namespace {

std::string_view withoutIndent(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::string_view takeWord(std::string_view& text) {
    text = withoutIndent(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(word.size());
    return word;
}

int takeInt(std::string_view& text) {
    const std::string_view word = takeWord(text);
    int number = -1;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return number;
}

struct AssemblyLine {
    explicit AssemblyLine(std::string_view line) : whole(line), rest(line), word(takeWord(rest)) {}

    bool isInstruction() const {
        return !word.empty() && word[0] != '.' && word[0] != '#' && !word.ends_with(':');
    }
    /// .L12 is g++'s, and .LBB3_4 clang's, whose blocks in g++'s sense have no underscore.
    bool isJumpTarget() const {
        if (!word.starts_with(".L") || !word.ends_with(':')) return false;
        return (word[2] >= '0' && word[2] <= '9') ||
               (word.starts_with(".LBB") && word.find('_') != std::string_view::npos);
    }
    bool setsBase() const { return rest.ends_with("%rsp, %rbp") || rest.ends_with("(%rsp), %rbp"); }
    bool undoesFrame() const {
        return word == "leave" || word == "popq" || rest.ends_with(" %rsp");
    }

    std::string_view whole;
    std::string_view rest;
    std::string_view word;
};

class HookWriter {
public:
    explicit HookWriter(const Statements& statements) : m_statements(statements) {}

    std::string write(std::string_view assembly) {
        m_text.reserve(assembly.size() * 5 / 4);
        for (std::size_t start = 0; start < assembly.size();) {
            const std::size_t end = std::min(assembly.find('\n', start), assembly.size());
            const std::string_view line = assembly.substr(start, end - start);
            take(AssemblyLine(line.substr(0, line.find('\r'))));
            start = end + 1;
        }
        writeFunction();
        return m_text + tables();
    }

private:
    static constexpr int functionEnd = -1;

    void take(const AssemblyLine& line) {
        if (line.word == ".file") noteFile(line.rest);
        if (m_function.empty() && line.word != ".cfi_startproc" && line.word != ".seh_proc")
            return copy(line);
        m_function.push_back(line);
        if (line.word == ".cfi_endproc" || line.word == ".seh_endproc") writeFunction();
    }

    void copy(const AssemblyLine& line) { m_text.append(line.whole).push_back('\n'); }

    void noteFile(std::string_view rest) {
        const int number = takeInt(rest);
        const std::string name = std::string(gameFileName) + '"';
        if (rest.ends_with('"' + name) || rest.ends_with("\"./" + name)) m_gameFiles.insert(number);
    }

    int statementOf(std::string_view location) const {
        if (!m_gameFiles.contains(takeInt(location))) return -1;
        const int line = takeInt(location);
        return m_statements.at(line, takeInt(location));
    }

    /// These are made of jumps, and their code may lie in several places.
    bool mayRecur(int statement) const {
        const Statement& what = m_statements[statement];
        return what.kind == Statement::Kind::Jump || what.isLoop();
    }

    /// A compiler gives the jumps that join its branches to whichever statement is at hand.
    bool doesSomething(std::size_t location, int statement) const {
        for (std::size_t i = location + 1; i < m_function.size(); i++) {
            const AssemblyLine& line = m_function[i];
            if (line.word == ".loc" || line.isJumpTarget()) break;
            if (line.isInstruction())
                return mayRecur(statement) || (line.word != "jmp" && line.word != "nop");
        }
        return false;
    }

    /// By the line of the function that each goes before.
    std::vector<std::pair<std::size_t, int>> statementSites() const {
        std::vector<std::pair<std::size_t, int>> sites;
        bool hasFrame = false;
        bool mayBeJumpedTo = false;
        int last = -1;
        std::set<int> begun;
        for (std::size_t i = 0; i < m_function.size(); i++) {
            const AssemblyLine& line = m_function[i];
            hasFrame = hasFrame || line.setsBase();
            mayBeJumpedTo = mayBeJumpedTo || line.isJumpTarget();
            const int statement = line.word == ".loc" && hasFrame ? statementOf(line.rest) : -1;
            if (statement < 0 || !doesSomething(i, statement)) continue;
            // A loop's test follows its other parts, and is reached from its body too.
            if (statement == last && !(mayBeJumpedTo && m_statements[statement].isLoop())) continue;
            // g++ goes back to a variable's line to destroy it.
            if (!begun.insert(statement).second && !mayRecur(statement)) continue;
            sites.emplace_back(nextInstruction(i), statement);
            last = statement;
            mayBeJumpedTo = false;
        }
        return sites;
    }

    std::size_t nextInstruction(std::size_t i) const {
        while (!m_function[i].isInstruction()) i++;
        return i;
    }

    /// The last place before a `ret` at which the frame is still whole.
    std::size_t epilogueOf(std::size_t ret) const {
        std::size_t start = ret;
        for (std::size_t i = ret; i-- > 0 && !m_function[i].isJumpTarget();) {
            if (!m_function[i].isInstruction()) continue;
            if (!m_function[i].undoesFrame()) break;
            start = i;
        }
        return start;
    }

    /// From where rbp points up to the word under the return address. Only Windows has any way
    /// between them, and says how much in the directives for its unwinder.
    int frameAboveBase() const {
        constexpr int wordBytes = 8;
        int taken = 0;
        for (const AssemblyLine& line : m_function) {
            std::string_view rest = line.rest;
            if (line.word == ".seh_pushreg") taken += wordBytes;
            if (line.word == ".seh_stackalloc") taken += takeInt(rest);
            if (line.word != ".seh_setframe") continue;
            takeWord(rest);
            return taken - takeInt(rest) - wordBytes;
        }
        return 0;
    }

    void writeFunction() {
        std::vector<std::pair<std::size_t, int>> sites = statementSites();
        for (std::size_t i = 0; !sites.empty() && i < m_function.size(); i++)
            if (m_function[i].word == "ret" || m_function[i].word == "retq")
                sites.emplace_back(epilogueOf(i), functionEnd);
        std::ranges::stable_sort(sites, {}, &std::pair<std::size_t, int>::first);
        const int frame = frameAboveBase();
        auto next = sites.begin();
        for (std::size_t i = 0; i < m_function.size(); i++) {
            for (; next != sites.end() && next->first == i; ++next) writeSite(next->second, frame);
            copy(m_function[i]);
        }
        m_function.clear();
    }

    /// The hook finds the site's number in the seven-byte `nop` that it returns to.
    void writeSite(int statement, int frame) {
        const std::string number = std::to_string(m_count++);
        m_text += ".Lpalanca_site" + number + ":\n\tmovb $1, .Lpalanca_marks+" + number +
                  "(%rip)\n\tcall *.Lpalanca_hook(%rip)\n\t.byte 0x0f, 0x1f, 0x80\n\t.long " +
                  number + '\n';
        m_table += "\t.long .Lpalanca_site" + number + "-., " + std::to_string(statement) + ", " +
                   std::to_string(frame) + '\n';
    }

    /// The marks have pages of their own, so that they are not taken for the game's writes.
    std::string tables() const {
        return "\t.text\n.Lpalanca_idle:\n\t.cfi_startproc\n\tret\n\t.cfi_endproc\n"
               "\t.data\n\t.balign 8\n\t.globl palanca_hook\n"
               "palanca_hook:\n.Lpalanca_hook:\n\t.quad .Lpalanca_idle\n"
               "\t.bss\n\t.balign 4096\n\t.globl palanca_marks\n"
               "palanca_marks:\n.Lpalanca_marks:\n\t.zero " +
               std::to_string(m_count + 1) +
               "\n\t.balign 4096\n"
               "\t.section .rodata\n\t.balign 4\n\t.globl palanca_sites\npalanca_sites:\n\t.long " +
               std::to_string(m_count) + '\n' + m_table;
    }

    const Statements& m_statements;
    std::set<int> m_gameFiles;
    std::vector<AssemblyLine> m_function;
    std::string m_text;
    std::string m_table;
    int m_count = 0;
};

} // namespace

std::string withHooks(std::string_view assembly, const Statements& statements) {
    return HookWriter(statements).write(assembly);
}

} // namespace palanca

#include "content/starter/Rewriting.h"

#include "syntax/source/Sections.h"

namespace palanca::rewriting {
namespace {

/// Makes a new text from pieces of an old one, from left to right.
class Splice {
public:
    explicit Splice(std::string_view source) : m_source(source) {}

    void replace(std::size_t from, std::size_t to, std::string_view text) {
        m_made += m_source.substr(m_kept, std::max(from, m_kept) - m_kept);
        m_made += text;
        m_kept = std::max(to, m_kept);
    }
    /// With its line, if it has that to itself.
    void drop(const Token& first, const Token& last) {
        const std::size_t from = before(m_source, first);
        const bool startsLine = from == 0 || m_source[from - 1] == '\n';
        replace(from, startsLine ? after(m_source, last) : last.end(), "");
    }
    std::string made() const { return m_made + std::string(m_source.substr(m_kept)); }

private:
    std::string_view m_source;
    std::string m_made;
    std::size_t m_kept = 0;
};

/// The last token of the pattern where it starts at `first`, or `none`.
Index endOfMatch(const SyntaxTree& tree, Index first, const LinkedTokens& pattern, bool isOpen) {
    for (Index i = 0; i < pattern.size(); i++)
        if (tree[first + i].text != pattern[i].text) return none;
    return isOpen ? tree.find(first, ";") : first + pattern.size() - 1;
}

void swapIn(const SyntaxTree& tree, const Node& declaration, const Recipe::Swap& swap,
            Splice& splice) {
    const NewNames parameters = parametersOf(tree, declaration);
    const bool isOpen = swap.from.trimmed().endsWith("...");
    const std::string from =
        renamed(swap.from.trimmed().chopped(isOpen ? 3 : 0), parameters).toStdString();
    const LinkedTokens pattern(from);
    for (Index first = declaration.first; first <= declaration.last; first++) {
        const Index last = endOfMatch(tree, first, pattern, isOpen);
        if (last < first) continue;
        const QString newLine = '\n' + QString(tree.indent(first), ' ');
        const QString to = renamed(swap.to, parameters).trimmed().replace('\n', newLine);
        if (!to.isEmpty())
            splice.replace(tree[first].offset, tree[last].end(), to.toStdString());
        else if (among(tree[first - 1], "; { }")) // or else an `if` would govern the next one
            splice.drop(tree[first], tree[last]);
        first = last;
    }
}

} // namespace

QString renamed(const QString& code, const NewNames& names) {
    const std::string text = code.toStdString();
    const LinkedTokens tokens(text);
    Splice splice(text);
    for (Index i = 0; i < tokens.size(); i++) {
        if (!tokens[i].isWord() || among(tokens[i - 1], ". ::")) continue;
        for (const Index last : {std::min(i + 2, tokens.size() - 1), i}) {
            const auto name = names.find(QString::fromUtf8(tokens.text(i, last)));
            if (name == names.end()) continue;
            splice.replace(tokens[i].offset, tokens[last].end(), name->second.toStdString());
            break;
        }
    }
    return QString::fromStdString(splice.made());
}

NewNames parametersOf(const SyntaxTree& tree, const Node& function) {
    static const std::map<std::string_view, QString> usual{
        {"Game", "game"}, {"Input", "input"}, {"Canvas", "canvas"}, {"Inspector", "show"}};
    NewNames names;
    for (const Symbol& symbol : tree.symbols())
        if (symbol.kind == Symbol::Kind::Parameter && symbol.scope == function.header &&
            usual.contains(symbol.type.name))
            names.emplace(usual.at(symbol.type.name), QString::fromUtf8(tree[symbol.name].text));
    return names;
}

std::string swapped(const std::string& source, const Recipe::Swap& swap) {
    const SyntaxTree tree(source);
    Splice splice(source);
    for (const Node* declaration : tree.declarations()) swapIn(tree, *declaration, swap, splice);
    return splice.made();
}

std::string without(const std::string& source, const QStringList& names) {
    const SyntaxTree tree(source);
    const auto isNamed = [&names](const Token& token) {
        return token.isWord() && names.contains(QString::fromUtf8(token.text));
    };
    Splice splice(source);
    const auto dropIfNamed = [&](const Node& statement) {
        if (std::ranges::any_of(tree.tokensOf(statement), isNamed))
            splice.drop(tree[statement.first], tree[statement.last]);
    };
    for (const Node* declaration : tree.declarations()) {
        if (declaration->kind == Node::Kind::Variable) {
            dropIfNamed(*declaration);
        } else if (isNamed(tree[declaration->name])) {
            const std::size_t end = after(source, tree[declaration->last]);
            splice.replace(above(tree, *declaration, false), end + (source[end] == '\n'), "");
        } else {
            std::ranges::for_each(bodyOf(*declaration).children, dropIfNamed);
        }
    }
    return splice.made();
}

std::size_t before(std::string_view source, const Token& token) {
    if (token.offset == 0) return 0;
    const std::size_t last = source.find_last_not_of(" \t", token.offset - 1);
    if (last == std::string::npos) return 0;
    return source[last] == '\n' ? last + 1 : token.offset;
}

std::size_t after(std::string_view source, const Token& token) {
    const std::size_t next = source.find_first_not_of(" \t", token.end());
    const std::size_t lineEnd = source.find('\n', token.end());
    const bool endsLine =
        lineEnd != std::string::npos && (next == lineEnd || source.compare(next, 2, "//") == 0);
    return endsLine ? lineEnd + 1 : token.end();
}

std::size_t above(const SyntaxTree& tree, const Node& declaration, bool aboveSection) {
    const std::vector<Token>& tokens = tree.allTokens();
    auto top = std::ranges::find(tokens, tree[declaration.first].offset, &Token::offset);
    for (; top != tokens.begin(); --top) {
        const Token& comment = *std::prev(top);
        if (comment.kind != Token::Kind::Comment || !comment.startsLine ||
            comment.line + 1 != top->line || !(aboveSection || sectionName(comment.text).empty()))
            break;
    }
    return before(tree.source(), *top);
}

const Node& bodyOf(const Node& declaration) {
    return declaration.kind == Node::Kind::Function ? declaration.children.front() : declaration;
}

} // namespace palanca::rewriting

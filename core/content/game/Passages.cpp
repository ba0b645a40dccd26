#include "content/game/Passages.h"

#include "syntax/tree/SyntaxTree.h"

namespace palanca {

std::vector<Passage> passagesOf(const std::string& source) {
    const QStringList lines = QString::fromStdString(source).split('\n');
    const SyntaxTree tree(source);
    qsizetype taken = 0;
    for (const Token& token : tree.allTokens()) {
        if (token.kind == Token::Kind::Directive) taken = token.line;
        if (token.kind != Token::Kind::Directive && token.kind != Token::Kind::Comment) break;
    }
    std::vector<Passage> passages{{{}, lines.mid(0, taken)}};
    for (const Node& node : tree.file().children) {
        const qsizetype last = std::min<qsizetype>(tree[node.last].line, lines.size());
        if (last <= taken) continue; // it shares a line with the one before
        const std::string_view name =
            tree.nameOf(node).empty() ? tree[node.first].text : tree.nameOf(node);
        passages.push_back({QString::fromUtf8(name.data(), qsizetype(name.size())),
                            lines.mid(taken, last - taken)});
        taken = last;
    }
    passages.push_back({{}, lines.mid(taken)});
    return passages;
}

std::string joined(const std::vector<Passage>& passages) {
    QStringList lines;
    for (const Passage& passage : passages) lines << passage.lines;
    return lines.join('\n').toStdString();
}

} // namespace palanca

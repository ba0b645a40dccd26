#include "engine/run/FaultLine.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/tree/SyntaxTree.h"

#include <QRegularExpression>

#include <algorithm>

namespace palanca {
namespace {

/// The first line of the innermost loop around both lines, or 0.
int loopAround(const SyntaxTree& tree, const Node& node, int low, int high) {
    if (tree[node.first].line > low || tree[node.last].line < high) return 0;
    for (const Node& child : node.children)
        if (const int line = loopAround(tree, child, low, high)) return line;
    return node.kind == Node::Kind::Loop ? tree[node.first].line : 0;
}

} // namespace

int lineToBlame(const Fault& fault, const QByteArray& places, const QByteArray& compiled) {
    static const QRegularExpression own(R"(/(?:game|bot|checks)\.cpp:([1-9]\d*))");
    QList<int> lines;
    for (const QRegularExpressionMatch& place : own.globalMatch(QString::fromUtf8(places)))
        lines << place.captured(1).toInt();
    if (fault.kind != Fault::Kind::EndlessLoop || lines.size() < 2) return lines.value(0);

    // An endless loop comes as the two ends of what ran. A loop inside it may be perfectly sound.
    const std::string source(sourcePartOf(compiled.toStdString()));
    const SyntaxTree tree(source);
    const int loop =
        loopAround(tree, tree.file(), std::min(lines[0], lines[1]), std::max(lines[0], lines[1]));
    return loop > 0 ? loop : lines[0];
}

} // namespace palanca

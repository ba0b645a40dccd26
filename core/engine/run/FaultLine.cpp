#include "engine/run/FaultLine.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/tree/SyntaxTree.h"

#include <QRegularExpression>

#include <algorithm>

namespace palanca {
namespace {

/// The first and last lines of the shortest loop around both lines. Two loops may share a line.
std::optional<std::pair<int, int>> loopAround(const SyntaxTree& tree, const Node& node, int low,
                                              int high) {
    const std::pair lines(tree[node.first].line, tree[node.last].line);
    if (lines.first > low || lines.second < high) return std::nullopt;
    std::optional<std::pair<int, int>> shortest;
    if (node.kind == Node::Kind::Loop) shortest = lines;
    for (const Node& child : node.children) {
        const auto loop = loopAround(tree, child, low, high);
        if (loop && (!shortest || loop->second - loop->first < shortest->second - shortest->first))
            shortest = loop;
    }
    return shortest;
}

} // namespace

int lineToBlame(const Fault& fault, const QByteArray& places, const QByteArray& compiled) {
    static const QRegularExpression own(R"(/(?:game|bot|checks)\.cpp:([1-9]\d*))");
    QList<int> lines;
    for (const QRegularExpressionMatch& place : own.globalMatch(QString::fromUtf8(places)))
        lines << place.captured(1).toInt();
    if (fault.kind != Fault::Kind::EndlessLoop || lines.isEmpty()) return lines.value(0);

    // An endless loop comes as the two ends of what ran. A loop inside it may be perfectly sound.
    const std::string source(sourcePartOf(compiled.toStdString()));
    const SyntaxTree tree(source);
    const int other = lines.value(1, lines[0]);
    auto loop = loopAround(tree, tree.file(), std::min(lines[0], other), std::max(lines[0], other));
    // One that the compiler has left a single instruction of has one end, and then come its
    // callers.
    if (!loop) loop = loopAround(tree, tree.file(), lines[0], lines[0]);
    return loop ? loop->first : lines[0];
}

} // namespace palanca

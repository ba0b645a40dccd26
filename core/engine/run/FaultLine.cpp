#include "engine/run/FaultLine.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/tree/SyntaxTree.h"

#include <QRegularExpression>

#include <algorithm>

namespace palanca {
namespace {

/// `for (…; j < …; j++)` with a body that never sets `j`. Such a loop ends.
bool countsUp(const SyntaxTree& tree, const Node& loop) {
    const Index start = tree[loop.first] == "for" ? tree.find(loop.header + 1, ";") : none;
    const Index test = start == none ? none : tree.find(start + 1, ";");
    if (test == none || !among(tree[start + 2], "< <=")) return false;
    const std::string_view name = tree[start + 1].text;
    const bool steps = (tree[test + 1] == name && tree[test + 2] == "++") ||
                       (tree[test + 1] == "++" && tree[test + 2] == name);
    for (Index at = test + 3; at < loop.last; at++)
        if (tree[at] == name && (among(tree[at + 1], "= -= *= /= %= --") || tree[at - 1] == "--"))
            return false;
    return steps;
}

void addLoopsAround(const SyntaxTree& tree, const Node& node, int low, int high,
                    std::vector<const Node*>& loops) {
    if (tree[node.first].line > low || tree[node.last].line < high) return;
    if (node.kind == Node::Kind::Loop) loops.push_back(&node);
    for (const Node& child : node.children) addLoopsAround(tree, child, low, high, loops);
}

/// A guess at the items of the largest array declared in it, and that declaration's line.
std::pair<double, int> largestArrayIn(const SyntaxTree& tree, const Node& node) {
    constexpr double sizeOfAName = 1000;
    std::pair<double, int> largest{0, 0};
    if (node.kind == Node::Kind::Variable) {
        for (Index at = node.first; at < node.last && tree[at] != "="; at++) {
            if (tree[at] != "[") continue;
            const double size =
                QByteArrayView(tree[at + 1].text).toByteArray().replace("'", "").toDouble();
            largest = {std::max(largest.first, 1.0) * (size > 0 ? size : sizeOfAName),
                       tree[at].line};
        }
    }
    for (const Node& child : node.children)
        largest = std::max(largest, largestArrayIn(tree, child));
    return largest;
}

/// Windows tries a function's whole frame as it starts, so the fault comes at its head.
int lineOfLargeVariable(const SyntaxTree& tree, const Node& node, int line) {
    for (const Node& child : node.children) {
        if (tree[child.first].line > line || tree[child.last].line < line) continue;
        if (child.kind != Node::Kind::Function) return lineOfLargeVariable(tree, child, line);
        const bool isAtHead = line <= tree[tree.partner(child.last)].line;
        const int array = largestArrayIn(tree, child).second;
        return isAtHead && array > 0 ? array : line;
    }
    return line;
}

} // namespace

int lineToBlame(const Fault& fault, const QByteArray& places, const QByteArray& compiled) {
    static const QRegularExpression own(R"(/(?:game|bot|checks)\.cpp:([1-9]\d*))");
    QList<int> lines;
    for (const QRegularExpressionMatch& place : own.globalMatch(QString::fromUtf8(places)))
        lines << place.captured(1).toInt();
    const bool isLarge = fault.kind == Fault::Kind::LargeVariable;
    if ((fault.kind != Fault::Kind::EndlessLoop && !isLarge) || lines.isEmpty())
        return lines.value(0);
    const std::string source(sourcePartOf(compiled.toStdString()));
    const SyntaxTree tree(source);
    if (isLarge) return lineOfLargeVariable(tree, tree.file(), lines[0]);

    // An endless loop comes as the two ends of what ran. A loop inside it may be perfectly sound.
    const int other = lines.value(1, lines[0]);
    std::vector<const Node*> loops;
    addLoopsAround(tree, tree.file(), std::min(lines[0], other), std::max(lines[0], other), loops);
    // A loop of a single instruction has one end, and the other line is its caller's.
    if (loops.empty()) addLoopsAround(tree, tree.file(), lines[0], lines[0], loops);
    if (loops.empty()) return lines[0];
    // The compiler leaves no code for a condition that never changes, so the ends may be those of
    // a sound loop inside.
    const Node* blamed = std::ranges::min(loops, {}, [&](const Node* loop) {
        return std::pair(countsUp(tree, *loop), tree[loop->last].line - tree[loop->first].line);
    });
    return tree[blamed->first].line;
}

} // namespace palanca

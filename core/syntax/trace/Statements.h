#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

class SyntaxTree;
struct Node;

/// Something that a function does. Of an `if`, a loop or a `switch`, only the head counts.
struct Statement {
    enum class Kind { Plain, Jump, If, Switch, Loop, RangeLoop, DoLoop };

    Kind kind = Kind::Plain;
    int line = 0;
    int lastLine = 0;
    int parent = -1;         ///< the `if`, loop or `switch` around it in the same function
    int bodyEnd = 0;         ///< the statements after it, up to this one, are its body
    int end = 0;             ///< and from there up to this one, its `else`
    std::string condition{}; ///< what its head has in parentheses

    bool isLoop() const { return kind >= Kind::Loop; }
    /// That of a range's head is whether there was another item.
    bool hasTruth() const { return kind == Kind::If || isLoop(); }
};

/// Those of a game's functions, in the order of the source. A traced build names them by number.
class Statements {
public:
    explicit Statements(std::string_view liveCopy);

    int size() const { return int(m_all.size()); }
    const Statement& operator[](int index) const { return m_all.at(std::size_t(index)); }
    /// The one at that line and byte of game.cpp, both from 1. A brace or a function's head has -1.
    int at(int line, int column) const;

    /// Whether that word is in its own text.
    bool mentions(int statement, std::string_view word) const;
    bool isInBodyOf(int inner, int outer) const {
        return outer < inner && inner < (*this)[outer].bodyEnd;
    }

private:
    struct Place {
        int line = 0;
        int column = 0;
        std::string word;
        int statement = -1;
    };

    void read(const SyntaxTree& tree, const Node& node, int parent, bool isInFunction);
    void add(const SyntaxTree& tree, const Node& node, int parent);
    void give(const Node& node, int statement);

    std::vector<Statement> m_all;
    std::vector<Place> m_tokens;
};

} // namespace palanca

#include "syntax/source/ZeroedMembers.h"

#include "syntax/tree/SyntaxTree.h"

#include <algorithm>
#include <set>

namespace palanca {
namespace {

/// Which types of a source hold garbage unless they are given braces, and are sure to accept them.
class UnsetTypes {
public:
    explicit UnsetTypes(const SyntaxTree& tree) : m_tree(tree) {
        for (const Symbol& symbol : tree.symbols()) {
            if (symbol.kind == Symbol::Kind::Function && tree[symbol.name] == symbol.owner)
                m_constructed.insert(symbol.owner);
            if (symbol.kind == Symbol::Kind::EnumValue) m_unset.insert(symbol.type.name);
        }
        for (const Symbol& symbol : tree.symbols())
            if (symbol.kind == Symbol::Kind::Type && isUnsetType(symbol.name))
                m_unset.insert(symbol.type.name);
    }

    const std::set<std::string_view>& constructed() const { return m_constructed; }

    bool needsBraces(const Symbol& member) const {
        const Node* owner = m_tree.around(member.name, Node::Kind::Type);
        if (!owner || m_tree[owner->name - 1] == "union" || member.type.isReference) return false;
        // In a template, a first value is looked at only if a constructor needs it.
        return member.type.isPointer || m_tree[owner->first] == "template" ||
               isUnset(member.type.name == "array" ? member.type.item : member.type.name);
    }

private:
    bool isUnset(std::string_view type) const {
        return m_unset.contains(type) || type.ends_with("_t");
    }

    bool isUnsetType(Index name) const {
        if (m_tree[name + 1] == "=") return isUnset(m_tree[name + 2].text); // using
        if (m_tree[name + 1] == ";") return isUnset(m_tree[name - 1].text); // typedef
        const auto acceptsBraces = [this](const Symbol* member) {
            const SimpleType& type = member->type;
            if (member->kind != Symbol::Kind::Variable || member->hasValue || type.isPointer)
                return member->kind != Symbol::Kind::Function ||
                       m_tree[member->name] != member->owner;
            return !type.isReference && !m_constructed.contains(type.name) &&
                   !m_constructed.contains(type.item) && type.name != "Paint";
        };
        return std::ranges::all_of(m_tree.membersOf(m_tree[name].text), acceptsBraces);
    }

    const SyntaxTree& m_tree;
    std::set<std::string_view> m_constructed;
    std::set<std::string_view> m_unset{"bool",   "char",   "short",    "int", "long", "float",
                                       "double", "signed", "unsigned", "Key", "Wave", "Align"};
};

} // namespace

std::string withMembersZeroed(std::string_view source) {
    const SyntaxTree tree(source);
    const UnsetTypes types(tree);
    std::set<std::size_t> places;
    for (const std::string_view type : types.constructed())
        for (const Symbol* member : tree.membersOf(type))
            if (member->kind == Symbol::Kind::Variable && !member->isStatic &&
                among(tree[member->last + 1], "; ,") && types.needsBraces(*member))
                places.insert(tree[member->last].end());

    std::string zeroed;
    std::size_t copied = 0;
    for (const std::size_t place : places) {
        zeroed.append(source.substr(copied, place - copied)).append("{}");
        copied = place;
    }
    return zeroed.append(source.substr(copied));
}

} // namespace palanca

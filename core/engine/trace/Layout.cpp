#include "engine/trace/Layout.h"

#include <algorithm>
#include <optional>

namespace palanca::trace {
namespace {

constexpr int deepestType = 64;
constexpr std::size_t mostMembers = 2000;
constexpr std::uint64_t largestType = std::uint64_t(1) << 30;

class LayoutMaker {
public:
    using Form = Layout::Form;

    explicit LayoutMaker(const std::vector<Type>& types)
        : m_types(types), m_layouts(types.size()), m_isBegun(types.size()) {}

    std::vector<Layout> all() {
        for (TypeId id = 0; id < m_types.size(); id++) of(id, 0);
        return std::move(m_layouts);
    }

private:
    /// A type that holds itself finds itself unreadable.
    const Layout& of(TypeId id, int depth) {
        if (!m_isBegun[id] && depth < deepestType && m_types[id].size <= largestType) {
            m_isBegun[id] = true;
            m_layouts[id] = make(m_types[id], depth + 1);
        }
        return m_layouts[id];
    }

    Layout make(const Type& type, int depth) {
        switch (type.kind) {
        case Type::Kind::Unknown: return {Form::Unreadable, type.size};
        case Type::Kind::Reference: return {Form::Reference, 8, false, type.inner};
        case Type::Kind::Pointer:
            return {m_types[type.inner].kind == Type::Kind::Character ? Form::CString
                                                                      : Form::Pointer,
                    8, false, type.inner};
        case Type::Kind::Array: return array(type, depth);
        case Type::Kind::Struct:
            return type.name.starts_with("std::") ? standard(type, depth) : own(type, depth);
        default: break;
        }
        const bool fits = type.kind == Type::Kind::Real ? type.size == 4 || type.size == 8
                                                        : type.size >= 1 && type.size <= 8;
        return {fits ? Form::Scalar : Form::Unreadable, type.size};
    }

    Layout array(const Type& type, int depth) {
        const Layout& item = of(type.inner, depth);
        if (item.size == 0 || type.count > largestType / item.size) return {};
        return {Form::Array, item.size * type.count, item.isFlat, type.inner, 0, 0, type.count};
    }

    Layout structure(const Type& type, int depth) {
        Layout layout{Form::Struct, type.size};
        for (const Type::Member& member : type.members) {
            const Layout& inner = of(member.type, depth);
            layout.isFlat = layout.isFlat && inner.isFlat;
            if (layout.members.size() > mostMembers) return {};
            if (!member.name.empty() || inner.form != Form::Struct ||
                member.offset == Type::Member::nowhere) {
                layout.members.push_back(member);
                if (member.name.empty()) layout.members.back().name = m_types[member.type].name;
                continue;
            }
            for (Type::Member inherited : inner.members) {
                if (inherited.offset != Type::Member::nowhere) inherited.offset += member.offset;
                if (std::ranges::count(type.members, inherited.name, &Type::Member::name) > 0)
                    inherited.name.insert(0, m_types[member.type].name + "::");
                layout.members.push_back(std::move(inherited));
            }
        }
        return layout;
    }

    Layout own(const Type& type, int depth) {
        Layout layout = structure(type, depth);
        if (type.name == "Text" && layout.member("english") && layout.member("spanish"))
            layout.form = Form::Text;
        const bool isGrid = type.name == "Grid";
        const Type::Member* count = layout.member(isGrid ? "m_height" : "m_size");
        const Type::Member* items = layout.member(isGrid ? "m_rows" : "m_items");
        if (!(isGrid || type.name.starts_with("List<")) || !count || !items) return layout;
        Layout list = itemsIn(*items, type, depth);
        if (list.form == Form::Array) list.form = Form::List;
        list.countAt = count->offset;
        return list;
    }

    Layout itemsIn(const Type::Member& items, const Type& whole, int depth) {
        Layout layout = of(items.type, depth);
        if (layout.form != Form::Array) return {Form::Unreadable, whole.size};
        layout.size = whole.size;
        layout.itemsAt = items.offset;
        return layout;
    }

    /// By the names that libstdc++ gives its members. The insides of the rest would only mislead.
    Layout standard(const Type& type, int depth) {
        const auto is = [&type](std::string_view name) { return type.name.starts_with(name); };
        const auto deep = [&](std::string_view name) {
            int searchesLeft = 200;
            return search(type, name, searchesLeft);
        };
        const auto pointing = [&](Form form, const Type::Member& pointer, std::uint64_t countAt) {
            return Layout{form,           type.size, false, m_types[pointer.type].inner,
                          pointer.offset, countAt};
        };
        if (is("std::pair<")) return structure(type, depth);
        if (const auto items = deep("_M_elems"); items && is("std::array<"))
            return itemsIn(*items, type, depth);
        if (const auto start = deep("_M_start"), end = deep("_M_finish"); start && end) {
            if (is("std::vector<bool,")) return bits(type, start->offset, end->offset);
            if (is("std::vector<")) return pointing(Form::Vector, *start, 0);
        }
        if (const auto start = deep("_M_p"), length = deep("_M_string_length");
            start && length && is("std::basic_string<char,"))
            return pointing(Form::String, *start, length->offset);
        if (const auto pointer = deep(is("std::shared_ptr<") ? "_M_ptr" : "_M_head_impl");
            pointer && (is("std::shared_ptr<") || is("std::unique_ptr<")))
            return pointing(Form::Pointer, *pointer, 0);
        return {Form::Unreadable, type.size};
    }

    Layout bits(const Type& type, std::uint64_t startAt, std::uint64_t endAt) const {
        const auto flag = std::ranges::find(m_types, Type::Kind::Bool, &Type::kind);
        if (flag == m_types.end()) return {Form::Unreadable, type.size};
        return {Form::Bits, type.size, false, TypeId(flag - m_types.begin()), startAt, endAt};
    }

    /// Among its members, and theirs. A unique_ptr's deleter has the same name as its pointer.
    std::optional<Type::Member> search(const Type& type, std::string_view name,
                                       int& searchesLeft) const {
        for (const Type::Member& member : type.members) {
            if (--searchesLeft < 0) break;
            const Type& inner = m_types[member.type];
            if (member.name == name &&
                (name != "_M_head_impl" || inner.kind == Type::Kind::Pointer))
                return member;
            if (std::optional<Type::Member> found = search(inner, name, searchesLeft)) {
                found->offset += member.offset;
                return found;
            }
        }
        return std::nullopt;
    }

    const std::vector<Type>& m_types;
    std::vector<Layout> m_layouts;
    std::vector<bool> m_isBegun;
};

} // namespace

const Type::Member* Layout::member(std::string_view name) const {
    const auto found = std::ranges::find(members, name, &Type::Member::name);
    return found == members.end() ? nullptr : &*found;
}

std::vector<Layout> layoutsOf(const std::vector<Type>& types) { return LayoutMaker(types).all(); }

} // namespace palanca::trace

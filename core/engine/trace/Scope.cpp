#include "engine/trace/Scope.h"

#include "engine/trace/Path.h"

#include <algorithm>

namespace palanca::trace {
namespace {

/// Where a constant with no place of its own is put: no process has memory there.
constexpr std::uint64_t madeUpAddress = std::uint64_t(1) << 60;
constexpr int deepestIndex = 8;

} // namespace

Value Scope::game() const {
    return {m_memory, m_memory->program->gameType(), m_memory->game, "game", "game"};
}

Value Scope::valueOf(const Variable& variable) const {
    const QString name = QString::fromStdString(variable.name);
    if (variable.home == Variable::Home::Constant) {
        auto memory = std::make_shared<Memory>(*m_memory);
        memory->regions.push_back({madeUpAddress, QByteArray::fromStdString(variable.constant)});
        return {memory, variable.type, madeUpAddress, name, name};
    }
    std::optional<std::uint64_t> address;
    if (variable.home == Variable::Home::Frame) address = m_frame;
    if (variable.home == Variable::Home::Library) address = m_memory->library;
    for (std::size_t i = 0; i < variable.offsets.size() && address; i++) {
        if (i > 0) address = m_memory->word(*address);
        if (address) *address += std::uint64_t(variable.offsets[i]);
    }
    return {m_memory, variable.type, address, name, name};
}

std::vector<Value> Scope::globalsThatAre(bool isConst) const {
    std::vector<Value> values;
    for (const Variable& global : m_memory->program->globals())
        if ((global.isConst != 0) == isConst) values.push_back(valueOf(global));
    return values;
}

std::vector<Value> Scope::locals() const {
    std::vector<Value> values;
    for (auto local = m_locals.begin(); local != m_locals.end(); ++local)
        if (std::ranges::find(local + 1, m_locals.end(), (*local)->name, &Variable::name) ==
            m_locals.end())
            values.push_back(valueOf(**local));
    return values;
}

const Variable* Scope::localNamed(std::string_view name) const {
    const auto found = std::ranges::find(m_locals.rbegin(), m_locals.rend(), name, &Variable::name);
    return found == m_locals.rend() ? nullptr : *found;
}

std::optional<Value> Scope::findName(const QString& name) const {
    const std::string wanted = name.toStdString();
    if (const Variable* local = localNamed(wanted)) return valueOf(*local);
    for (const Variable* local : m_locals)
        if (local->name == "this")
            if (std::optional<Value> member = valueOf(*local).named({}).member(name)) return member;
    if (name == "game") return game();

    // One in a namespace or a struct also goes by its last name, if no other does.
    std::vector<const Variable*> candidates;
    for (const Variable& global : m_memory->program->globals()) {
        if (global.name == wanted) return valueOf(global);
        if (global.name.ends_with("::" + wanted)) candidates.push_back(&global);
    }
    return candidates.size() == 1 ? std::optional(valueOf(*candidates[0])) : std::nullopt;
}

std::optional<Value> Scope::find(const QString& path, int depth) const {
    const QStringList pieces = piecesOf(path);
    if (pieces.isEmpty() || depth > deepestIndex) return std::nullopt;
    std::optional<Value> value = findName(pieces.first());
    for (qsizetype i = 1; i < pieces.size() && value; i++) {
        if (!pieces[i].startsWith('[')) {
            value = value->member(pieces[i]);
            continue;
        }
        const QString inside = pieces[i].sliced(1).chopped(1);
        bool isNumber = false;
        double index = inside.toInt(&isNumber);
        if (!isNumber) {
            const std::optional<Value> named = find(inside, depth + 1);
            index = named ? named->number().value_or(-1) : -1;
        }
        if (!(index >= 0 && index < value->childCount())) return std::nullopt;
        value = value->child(int(index));
        if (!value->name().startsWith('[')) return std::nullopt;
    }
    return value;
}

} // namespace palanca::trace

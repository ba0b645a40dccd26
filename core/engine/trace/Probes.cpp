#include "engine/trace/Probes.h"

#include "engine/trace/Path.h"

#include <algorithm>

namespace palanca::trace {
namespace {

using HopKind = Probe::Hop::Kind;

constexpr int mostProbedParts = 20'000;
constexpr int deepestProbe = 32;

/// Walks through types as Value walks through memory.
class Route {
public:
    static std::optional<Route> to(const Program& program, const QString& path) {
        const QStringList pieces = piecesOf(path);
        Route route(program);
        if (pieces.isEmpty() || !route.start(pieces.first().toStdString())) return std::nullopt;
        for (const QString& piece : pieces.sliced(1))
            if (!route.enter(piece)) return std::nullopt;
        return route;
    }

    /// A member's name, or `[2]`.
    bool enter(const QString& piece) {
        if (!piece.startsWith('[')) return enterMember(piece.toStdString());
        bool isNumber = false;
        const int index = piece.sliced(1).chopped(1).toInt(&isNumber);
        return isNumber && index >= 0 && enterItem(std::uint32_t(index));
    }

    bool enterItem(std::uint32_t index) {
        const Layout& list = layout();
        const std::uint64_t offset = index * m_program->layout(list.item).size;
        if (list.form == Layout::Form::Array || list.form == Layout::Form::List) {
            if (index >= list.capacity) return false;
            if (list.form == Layout::Form::List)
                probe.hops.push_back({HopKind::NeedCount, list.countAt, index});
            move(list.itemsAt + offset);
            return become(list.item);
        }
        if (list.form == Layout::Form::Vector)
            probe.hops.push_back({HopKind::NeedBytes, list.itemsAt, std::int64_t(offset)});
        else if (list.form != Layout::Form::Pointer)
            return false;
        follow(list.itemsAt);
        move(offset);
        return become(list.item);
    }

    void move(std::uint64_t offset) {
        if (probe.hops.empty() || probe.hops.back().kind != HopKind::Move)
            probe.hops.emplace_back();
        probe.hops.back().offset += offset;
    }

    void follow(std::uint64_t offset) {
        move(offset);
        probe.hops.push_back({HopKind::Follow});
    }

    const Layout& layout() const { return m_program->layout(type); }

    Probe sized(std::uint64_t size) const {
        Probe whole = probe;
        whole.size = std::uint32_t(size);
        if (bits.count == 0 || std::uint64_t(bits.first) + bits.count > 64) return whole;
        whole.size = (bits.first + bits.count + 7) / 8;
        whole.mask = ~std::uint64_t(0) >> (64 - bits.count) << bits.first;
        return whole;
    }

    Probe probe;
    TypeId type = 0;
    Value::Bits bits{0, 0};

private:
    explicit Route(const Program& program) : m_program(&program) {}

    bool start(const std::string& name) {
        if (name == "game") return become(m_program->gameType());
        const auto global = std::ranges::find(m_program->globals(), name, &Variable::name);
        if (global == m_program->globals().end() || global->home != Variable::Home::Library ||
            global->offsets.size() != 1)
            return false;
        probe.isGlobal = true;
        move(std::uint64_t(global->offsets[0]));
        return become(global->type);
    }

    bool enterMember(const std::string& name) {
        if (layout().form == Layout::Form::Pointer) enterItem(0);
        const Type::Member* member = layout().member(name);
        if (!member || member->offset == Type::Member::nowhere) return false;
        move(member->offset);
        bits = {member->firstBit, member->bits};
        return become(member->type);
    }

    bool become(TypeId next) {
        type = next;
        if (layout().form != Layout::Form::Reference) return true;
        follow(0);
        type = layout().item;
        return true;
    }

    const Program* m_program;
};

/// Padding, and the unused end of a list, change without the value changing. So each part that is
/// in use gets a probe, and so does the first item that is not.
class ProbeGatherer {
public:
    explicit ProbeGatherer(const Program& program) : m_program(program) {}

    void gather(const Value& value, Route route, int depth) {
        if (--partsLeft < 0 || depth > deepestProbe) return;
        const Layout& layout = route.layout();
        switch (layout.form) {
        case Layout::Form::Scalar:
        case Layout::Form::Text: return add(route.sized(layout.size));
        case Layout::Form::CString:
        case Layout::Form::String:
            route.follow(layout.itemsAt);
            return add(route.sized(Probe::untilZero));
        case Layout::Form::Pointer: return add(route.sized(8));
        case Layout::Form::Bits:
            add(route.sized(layout.size));
            route.follow(layout.itemsAt);
            return add(route.sized(std::uint64_t(value.childCount() + 7) / 8));
        case Layout::Form::Array:
            if (m_program.layout(layout.item).form == Layout::Form::Scalar)
                return add(route.sized(layout.size));
            break;
        default: break;
        }
        if (Route past = route; past.enterItem(std::uint32_t(value.childCount())))
            probes.push_back(past.sized(0));
        for (int i = 0; i < value.childCount() && partsLeft >= 0; i++) {
            const Value child = value.child(i);
            if (Route inner = route; inner.enter(child.name())) gather(child, inner, depth + 1);
        }
    }

    std::vector<Probe> probes;
    int partsLeft = mostProbedParts;

private:
    /// Neighbours share one, which is quicker to read at each of many thousand ticks.
    void add(Probe probe) {
        if (probes.empty() || !adjoins(probes.back(), probe)) return probes.push_back(probe);
        probes.back().size += probe.size;
    }

    static bool adjoins(const Probe& last, const Probe& next) {
        const auto isPlain = [](const Probe& probe) {
            return probe.size != Probe::untilZero && probe.size > 0 && ~probe.mask == 0 &&
                   !probe.hops.empty() && probe.hops.back().kind == HopKind::Move;
        };
        const auto isSame = [](const Probe::Hop& one, const Probe::Hop& other) {
            return one.kind == other.kind && one.offset == other.offset &&
                   one.amount == other.amount;
        };
        return isPlain(last) && isPlain(next) &&
               std::equal(last.hops.begin(), last.hops.end() - 1, next.hops.begin(),
                          next.hops.end() - 1, isSame) &&
               last.hops.back().offset + last.size == next.hops.back().offset;
    }

    const Program& m_program;
};

} // namespace

std::optional<NumberProbe> NumberProbe::to(const Program& program, const QString& path) {
    const std::optional<Route> route = Route::to(program, path);
    if (!route || route->layout().form != Layout::Form::Scalar) return std::nullopt;
    return NumberProbe{route->sized(route->layout().size), route->type, route->bits};
}

std::optional<double> NumberProbe::numberIn(const Program& program,
                                            const Sampled::Reading& reading) const {
    if (reading.found == 0) return std::nullopt;
    return Value::numberFrom(program, type, reading.bits, bits);
}

std::vector<Probe> probesFor(const Program& program, const Value& value) {
    const std::optional<Route> route = Route::to(program, value.path());
    if (!route || value.kind() == Value::Kind::Unreadable) return {};
    ProbeGatherer gatherer(program);
    gatherer.gather(value, *route, 0);
    return gatherer.partsLeft < 0 ? std::vector<Probe>() : std::move(gatherer.probes);
}

} // namespace palanca::trace

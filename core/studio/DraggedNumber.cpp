#include "studio/DraggedNumber.h"

#include <algorithm>

namespace palanca {
namespace {

std::vector<std::string> namesOfLive(const std::vector<Constant>& constants) {
    std::vector<std::string> names;
    for (const Constant& constant : constants)
        if (constant.live && constant.name != liveNumberName) names.push_back(constant.name);
    return names;
}

} // namespace

DraggedNumber::DraggedNumber() {
    connect(&m_builder, &Builder::finished, this, [this](const BuildResult& result) {
        if (const auto* built = std::get_if<Built>(&result)) m_built = *built;
        if (std::holds_alternative<Error>(result)) m_number.reset(); // worth another try
        emit prepared();
    });
}

void DraggedNumber::prepare(const std::string& source, TextSpan number) {
    std::optional<LiveNumber> live = LiveNumber::of(source, number);
    if (live && m_number && live->copy() == m_number->copy()) return;
    m_builder.cancel();
    m_built.reset();
    m_number = std::move(live);
    if (m_number) m_builder.build(std::string(m_number->copy()));
}

bool DraggedNumber::isPreparing(const std::string& source) const {
    return m_builder.isBusy() && m_number && m_number->valueIn(source);
}

std::optional<Built> DraggedNumber::buildOf(const std::string& source,
                                            const std::vector<Constant>& constants) const {
    // A run forgets the moves of a slider that is not live in the build that it is given.
    if (!m_number || !m_built || namesOfLive(m_built->constants) != namesOfLive(constants))
        return std::nullopt;
    Built built{m_built->library, constants};
    built.library.draggedNumber = m_number->valueIn(source);
    return built.library.draggedNumber ? std::optional(built) : std::nullopt;
}

} // namespace palanca

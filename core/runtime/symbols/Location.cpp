#include "runtime/symbols/Location.h"

#include <cstring>

namespace palanca::trace {
namespace {

/// Takes a LEB128 number from the front.
std::int64_t takeNumber(std::string_view& bytes, bool isSigned) {
    std::uint64_t value = 0;
    for (int shift = 0; !bytes.empty() && shift < 63; shift += 7) {
        const auto byte = std::uint8_t(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t(byte & 0x7F) << shift;
        if (byte & 0x80) continue;
        if (isSigned && (byte & 0x40)) value |= ~std::uint64_t(0) << (shift + 7);
        break;
    }
    return std::int64_t(value);
}

int takeOperation(std::string_view& bytes) {
    if (bytes.empty()) return 0;
    const int operation = std::uint8_t(bytes.front());
    bytes.remove_prefix(1);
    return operation;
}

/// From the frame pointer. g++ counts from above it and the return address.
std::optional<std::int64_t> frameBaseOf(const Entry& function) {
    std::string_view base = function.block(DW_AT_frame_base).value_or("");
    switch (takeOperation(base)) {
    case DW_OP_call_frame_cfa: return 16;
    case DW_OP_reg6: return 0;
    default: return std::nullopt;
    }
}

Variable::Home follow(std::string_view program, const Entry& function,
                      std::vector<std::int64_t>& offsets) {
    const int first = takeOperation(program);
    const std::optional<std::int64_t> base = first == DW_OP_fbreg   ? frameBaseOf(function)
                                             : first == DW_OP_breg6 ? std::optional<std::int64_t>(0)
                                                                    : std::nullopt;
    if (base) {
        offsets.push_back(*base + takeNumber(program, true));
    } else if (first == DW_OP_addr && program.size() >= 8) {
        std::memcpy(&offsets.emplace_back(), program.data(), 8);
        program.remove_prefix(8);
    } else {
        return Variable::Home::Unknown;
    }
    while (!program.empty()) {
        switch (takeOperation(program)) {
        case DW_OP_deref: offsets.push_back(0); break;
        case DW_OP_plus_uconst: offsets.back() += takeNumber(program, false); break;
        default: return Variable::Home::Unknown;
        }
    }
    return base ? Variable::Home::Frame : Variable::Home::Library;
}

} // namespace

void locate(const Entry& entry, const Entry& function, Variable& variable) {
    if (const std::optional<std::string_view> program = entry.block(DW_AT_location)) {
        variable.home = follow(*program, function, variable.offsets);
    } else if (const std::optional<std::string_view> bytes = entry.block(DW_AT_const_value)) {
        variable.home = Variable::Home::Constant;
        variable.constant = *bytes;
    } else if (const std::optional<std::uint64_t> number = entry.number(DW_AT_const_value)) {
        variable.home = Variable::Home::Constant;
        variable.constant.assign(reinterpret_cast<const char*>(&*number), sizeof *number);
    }
}

} // namespace palanca::trace

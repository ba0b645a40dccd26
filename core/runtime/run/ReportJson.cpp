#include "runtime/run/ReportJson.h"

#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {

std::string jsonNumber(double value) {
    return std::isfinite(value) ? formatGameNumber(value) : "null";
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') quoted += '\\';
        if (std::uint8_t(byte) < ' ')
            quoted += std::string("\\u00") + digits[byte / 16] + digits[byte % 16];
        else
            quoted += byte;
    }
    return quoted + '"';
}

std::string reportJson(Tick tick, const Report& report, const std::string& game) {
    const auto number = [](const Report::Number& each) {
        return jsonString(each.name) + ':' + jsonNumber(each.value);
    };
    const auto box = [](const Rect& each) {
        return '[' + jsonJoined(std::array{each.x, each.y, each.width, each.height}, jsonNumber) +
               ']';
    };
    const auto group = [&box](const Report::Boxes& each) {
        return jsonString(each.name) + ":[" + jsonJoined(each.boxes, box) + ']';
    };
    return R"({"tick":)" + jsonNumber(tick) + R"(,"scene":)" + jsonString(report.scene) +
           R"(,"numbers":{)" + jsonJoined(report.numbers, number) + R"(},"boxes":{)" +
           jsonJoined(report.boxes, group) + '}' + (game.empty() ? "" : R"(,"game":)" + game) + '}';
}

} // namespace palanca

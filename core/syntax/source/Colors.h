#pragma once

#include "runtime/wire/DrawList.h"
#include "syntax/source/Constants.h"

namespace palanca {

/// A top-level `const Color` that is written as three or four whole numbers from 0 to 255.
struct ColorConstant {
    std::string name;
    int line = 0;
    Rgba value;
    std::vector<TextSpan> literals;

    bool hasAlpha() const { return literals.size() == 4; }
};

/// In the order of the source, which need not build.
std::vector<ColorConstant> findColors(std::string_view source);

/// `source` with the numbers that differ rewritten. The constant must come from this very source.
/// One that was written with no alpha gets none.
std::string withColor(std::string_view source, const ColorConstant& constant, Rgba color);

} // namespace palanca

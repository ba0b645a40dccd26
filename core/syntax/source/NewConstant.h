#pragma once

#include "syntax/source/WrittenNumber.h"

namespace palanca {

enum class NamingObstacle {
    None,
    HasSlider, ///< it is a constant's whole value already
    NoSlider,  ///< sliders are not for its type, or it stands in a macro
};

NamingObstacle obstacleToNaming(std::string_view source, const WrittenNumber& number);

/// Whether a constant could be called that, as far as the language and this source go.
bool isFreeName(std::string_view source, std::string_view name);

/// A free name in capitals, after what the number is given to or compared with.
std::string suggestedName(std::string_view source, const WrittenNumber& number);

/// `source` with the name in the number's place, and a constant of the number's own type among the
/// others, so that the game plays just as it did. The number must have no obstacle.
std::string withNamedConstant(std::string_view source, const WrittenNumber& number,
                              const std::string& name);

} // namespace palanca

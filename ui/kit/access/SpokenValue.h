#pragma once

#include <QString>

class QAbstractSlider;

namespace palanca {

/// What a slider stands for. Its position is only a count of steps, which means nothing to someone
/// who hears it read aloud.
struct SpokenValue {
    double value = 0;
    double minimum = 0;
    double maximum = 0;
    QString text; ///< with its unit, in the user's language
};

/// Screen readers get this in place of the position.
void setSpokenValue(QAbstractSlider& slider, const SpokenValue& spoken);

} // namespace palanca

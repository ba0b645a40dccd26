#pragma once

#include "engine/trace/Value.h"

namespace palanca {

/// A struct is an object, in the order of its members; a list an array; an enum its name; and a
/// pointer what it points at. Null is for a null pointer, one that leads back to what holds it, a
/// number that is not finite, and whatever cannot be read.
QString valueJson(const trace::Value& value);

QString textJson(const QString& text);

} // namespace palanca

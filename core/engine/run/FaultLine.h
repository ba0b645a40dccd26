#pragma once

#include "runtime/wire/Messages.h"

#include <QByteArray>

namespace palanca {

/// The line of the source to blame, or 0. `places` is what addr2line says of the fault's stack, and
/// `compiled` the text that its library was built from.
int lineToBlame(const Fault& fault, const QByteArray& places, const QByteArray& compiled);

} // namespace palanca

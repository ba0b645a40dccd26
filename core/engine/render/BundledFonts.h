#pragma once

namespace palanca {

/// Once there is a QGuiApplication. A package for a computer that may lack the fonts brings them.
void addBundledFonts();

} // namespace palanca

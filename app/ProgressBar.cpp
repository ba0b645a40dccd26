#include "ProgressBar.h"

#include "system/OperatingSystem.h"

#include <algorithm>
#include <cstdio>
#include <string>

namespace palanca {
namespace {

constexpr int progressCells = 40;
constexpr int progressLineWidth = progressCells + 7;

} // namespace

ProgressBar::ProgressBar() : m_onTerminal(os::isErrorOutputATerminal()) {}

ProgressBar::~ProgressBar() {
    if (m_percent >= 0) std::fprintf(stderr, "\r%*s\r", progressLineWidth, "");
}

void ProgressBar::show(double share) {
    const int percent = std::clamp(int(share * 100), 0, 100);
    if (!m_onTerminal || percent == m_percent) return;
    m_percent = percent;
    const std::string filled(std::size_t(percent * progressCells / 100), '#');
    std::fprintf(stderr, "\r[%-*s] %3d%%", progressCells, filled.c_str(), percent);
}

} // namespace palanca

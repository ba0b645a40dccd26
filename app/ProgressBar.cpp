#include "ProgressBar.h"

#include <algorithm>
#include <cstdio>
#include <string>

#include <unistd.h>

namespace palanca {
namespace {

constexpr int progressCells = 40;
constexpr int progressLineWidth = progressCells + 7;

} // namespace

ProgressBar::ProgressBar() : m_onTerminal(isatty(fileno(stderr)) != 0) {}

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

#include "engine/art/GifEncoder.h"

#include <gif_lib.h>

#include <array>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace palanca {
namespace {

constexpr int gifPaletteBits = 8;
constexpr int gifPaletteSize = 1 << gifPaletteBits;
constexpr int gifUnchanged = gifPaletteSize - 1; // the see-through colour

struct PalettedPixels {
    std::array<GifColorType, gifPaletteSize> palette{};
    std::vector<GifByteType> indices;
};

std::span<const QRgb> pixelsOfImage(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            std::size_t(image.sizeInBytes()) / sizeof(QRgb)};
}

/// The library keeps five bits of each channel, which would turn white into grey.
void centrePalette(PalettedPixels& result, const std::vector<QRgb>& colors) {
    struct Sum {
        qint64 red = 0, green = 0, blue = 0, count = 0;
    };
    std::array<Sum, gifPaletteSize> sums{};
    for (std::size_t i = 0; i < colors.size(); i++) {
        Sum& sum = sums[result.indices[i]];
        sum = {sum.red + qRed(colors[i]), sum.green + qGreen(colors[i]),
               sum.blue + qBlue(colors[i]), sum.count + 1};
    }
    for (std::size_t i = 0; i < sums.size(); i++)
        if (const Sum& sum = sums[i]; sum.count > 0)
            result.palette[i] = {GifByteType(sum.red / sum.count),
                                 GifByteType(sum.green / sum.count),
                                 GifByteType(sum.blue / sum.count)};
}

/// Leaves the palette's last place free.
std::optional<PalettedPixels> reduceColors(const std::vector<QRgb>& colors) {
    PalettedPixels result{.indices = std::vector<GifByteType>(colors.size())};
    if (colors.empty()) return result;
    std::vector<GifByteType> red(colors.size());
    std::vector<GifByteType> green(colors.size());
    std::vector<GifByteType> blue(colors.size());
    for (std::size_t i = 0; i < colors.size(); i++) {
        red[i] = GifByteType(qRed(colors[i]));
        green[i] = GifByteType(qGreen(colors[i]));
        blue[i] = GifByteType(qBlue(colors[i]));
    }

    static std::mutex oneAtATime; // the library sorts by a global of its own
    const std::scoped_lock lock(oneAtATime);
    int size = gifUnchanged;
    if (GifQuantizeBuffer(unsigned(colors.size()), 1, &size, red.data(), green.data(), blue.data(),
                          result.indices.data(), result.palette.data()) != GIF_OK)
        return std::nullopt;
    centrePalette(result, colors);
    return result;
}

std::optional<PalettedPixels> changesSince(const QImage& previous, const QImage& frame) {
    const std::span<const QRgb> before = pixelsOfImage(previous);
    const std::span<const QRgb> now = pixelsOfImage(frame);
    const auto hasChanged = [&](std::size_t i) { return before.empty() || before[i] != now[i]; };
    std::vector<QRgb> changed;
    for (std::size_t i = 0; i < now.size(); i++)
        if (hasChanged(i)) changed.push_back(now[i]);
    std::optional<PalettedPixels> result = reduceColors(changed);
    if (!result) return std::nullopt;

    std::vector<GifByteType> all(now.size(), gifUnchanged);
    for (std::size_t i = 0, next = 0; i < now.size(); i++)
        if (hasChanged(i)) all[i] = result->indices[next++];
    result->indices = std::move(all);
    return result;
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifEncoder::GifEncoder(QSize size, int hundredthsPerFrame)
    : m_delay(hundredthsPerFrame), m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr)),
      m_failed(!m_file) {
    if (m_failed) return;
    EGifSetGifVersion(m_file, true);
    expect(EGifPutScreenDesc(m_file, size.width(), size.height(), gifPaletteBits, 0, nullptr));
    constexpr std::string_view loopBlock = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
    expect(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    expect(EGifPutExtensionBlock(m_file, loopBlock.size(), loopBlock.data()));
    expect(EGifPutExtensionBlock(m_file, endlessly.size(), endlessly.data()));
    expect(EGifPutExtensionTrailer(m_file));
}

GifEncoder::~GifEncoder() {
    if (m_file) EGifCloseFile(m_file, nullptr);
}

void GifEncoder::add(const QImage& frame) {
    std::optional<PalettedPixels> pixels = changesSince(std::exchange(m_previous, frame), frame);
    m_failed = m_failed || !pixels;
    if (m_failed) return;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, m_delay, gifUnchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    expect(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject colors{gifPaletteSize, gifPaletteBits, false, pixels->palette.data()};
    expect(EGifPutImageDesc(m_file, 0, 0, frame.width(), frame.height(), false, &colors));
    expect(EGifPutLine(m_file, pixels->indices.data(), int(pixels->indices.size())));
}

QByteArray GifEncoder::finish() {
    if (m_file) expect(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_failed ? QByteArray() : m_bytes;
}

void GifEncoder::expect(int status) { m_failed = m_failed || status != GIF_OK; }

} // namespace palanca

#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QImage>

namespace palanca {

/// A PNG, JPG, GIF, BMP or WebP file as a game sees it: upright, and no larger than it needs.
class PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)

public:
    static constexpr int maxMegabytes = 32;
    static constexpr int maxMegapixels = 32;
    static constexpr int maxJpgMegapixels = 110; ///< it is shrunk while it is read
    static constexpr QSize largestKept{2048, 2048};
    /// For one at least three times as long as it is wide: a row of frames, or a level's backdrop.
    static constexpr QSize largestStripKept{8192, 1024};

    /// By its first bytes, as Qt names it. Empty for any other file.
    static QByteArray formatOf(QIODevice& file);
    /// `name` is only for the message.
    static Result<PictureFile> decode(const QByteArray& bytes, const QString& name);
    static Error tooLarge(const QString& name);

    QImage image;
    QByteArray format;
    bool wasAdjusted = false; ///< turned or scaled down
};

} // namespace palanca

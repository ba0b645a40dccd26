#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QImage>

namespace palanca {

/// Whether it is an SVG that names no other file. Qt would load a picture or a style sheet from
/// anywhere on the disk.
bool isSelfContainedSvg(const QByteArray& bytes);

/// What a lesson shows with `![…](name)`: a drawing, or a picture of pixels.
struct Diagram {
    Q_DECLARE_TR_FUNCTIONS(Diagram)

public:
    /// From what stands between the round brackets. Nothing if Markdown shows no picture for it.
    static std::optional<QString> fileNamedBy(const QString& target);
    /// It goes by what the file holds, whatever it is called.
    static Result<Diagram> read(const QString& folder, const QString& name);

    QByteArray svg{};
    QImage picture{}; ///< upright, and no larger than a page can show
};

} // namespace palanca

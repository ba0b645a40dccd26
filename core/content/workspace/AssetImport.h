#pragma once

#include "system/Files.h"

#include <QCoreApplication>

#include <functional>

namespace palanca {

/// A picture or a sound that is now among a game's files.
struct ImportedAsset {
    QString name;
    QString code;       ///< a line that uses it
    QString function;   ///< where that line belongs
    QString keptCopy{}; ///< where the file that it replaced is now, if it replaced one
};

struct CodeLine {
    int number = 0;
    QString text;
};

/// The first one with that file's name as a string in it.
std::optional<CodeLine> lineThatNames(std::string_view source, const QString& file);

class AssetImport {
    Q_DECLARE_TR_FUNCTIONS(AssetImport)

public:
    static constexpr int mostFilesAtOnce = 20;
    using Write = std::function<Failure(const QString& path, const QByteArray& bytes)>;

    /// Copies a PNG or a WAV that a game could use into `folder`, and refuses anything else.
    /// A different file of the same name is first copied into `attic`.
    static Result<ImportedAsset> copy(const QString& path, const QString& folder,
                                      const QString& attic, const Write& write = Files::write);
};

} // namespace palanca

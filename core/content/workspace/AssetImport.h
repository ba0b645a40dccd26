#pragma once

#include "system/Files.h"

#include <QCoreApplication>
#include <QSize>

#include <functional>

namespace palanca {

/// A picture or a sound that is fit to be among a game's files.
struct ImportedAsset {
    enum class Use { Picture, Sound, Music };

    QString name;
    Use use = Use::Picture;
    QByteArray bytes{};
    QSize pixels{};           ///< of a picture
    bool wasAdjusted = false; ///< a picture that was turned upright or scaled down
    QString keptCopy{};       ///< where the file that it replaced is now, if it replaced one

    /// A line that uses it, and the function where that line belongs.
    QString code() const;
    QString function() const { return use == Use::Sound ? "update" : "draw"; }
};

struct CodeLine {
    int number = 0;
    QString text;
};

/// The first one with that file's name as a string in it, in any capitals.
std::optional<CodeLine> lineThatNames(std::string_view source, const QString& file);

class AssetImport {
    Q_DECLARE_TR_FUNCTIONS(AssetImport)

public:
    static constexpr int mostFilesAtOnce = 20;
    using Write = std::function<Failure(const QString& path, const QByteArray& bytes)>;

    /// Reads a picture or a sound that a game could use, whatever its name, and refuses anything
    /// else. A photo takes a while, so any thread may call it.
    static Result<ImportedAsset> read(const QString& path);
    /// Puts it in `folder`. A different file of the same name is first copied into `attic`.
    static Result<ImportedAsset> store(ImportedAsset asset, const QString& folder,
                                       const QString& attic, const Write& write = Files::write);

private:
    static Error refusalOf(const QString& name);
};

} // namespace palanca

#pragma once

#include "compile/build/Builder.h"
#include "content/game/GameFolder.h"

namespace palanca {

/// A game as it is to be shared.
struct WebGame {
    GameFolder folder;
    std::string source;
    QStringList assetFolders;
    bool withLesson = false; ///< and with the sliders and the code
    QString author{};
};

/// One HTML file that holds a game and asks the network for nothing. docs/sharing.md describes it.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    static constexpr int mostAssetsMiB = 45;

    /// Why a source whose build for the web gave that cannot be shared.
    static Failure objection(const std::string& source, const BuildResult& build);
    /// `build` is the source's, for the web. Any thread may call it.
    static Result<QByteArray> make(const WebGame& game, const BuildResult& build);
    /// As the ZIP that itch.io takes, if the name says so.
    static Failure save(const QString& path, const QByteArray& page);

private:
    static Error explain(const std::string& source, const CompileErrors& errors);
    static Failure addAssets(const WebGame& game, QJsonObject& data);
};

} // namespace palanca

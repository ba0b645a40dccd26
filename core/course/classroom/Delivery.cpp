#include "course/classroom/Delivery.h"

#include "course/classroom/LooseWork.h"
#include "course/classroom/Unzip.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace palanca {

Result<HandIn> Delivery::read() const {
    if (failure) return *failure;
    std::optional<FileTree> inner;
    for (const QString& zip : zips) {
        const FileTree& outer = inner ? *inner : *download;
        if (!outer.has(zip)) break;
        Result<FileTree> unpacked = Unzip::whole(outer, zip);
        if (!unpacked) return unpacked.error();
        inner = std::move(*unpacked);
    }
    return readFrom(inner ? *inner : *download);
}

Result<HandIn> Delivery::readFrom(const FileTree& innermost) const {
    if (kind == Kind::Workspace) return LooseWork::ofWorkspace(innermost, place);
    if (kind == Kind::Code && innermost.has(place))
        return LooseWork::ofCode(innermost, place, file);
    const Result<FileSet> files = Allowance().read(innermost, place, innermost.filesUnder(place));
    if (!files) return files.error();
    return HandIn::of(*files);
}

/// Two learners may well write the same code, but not in the same second. So a hand-in that was
/// restored and saved under another name has the same digest, and an honest one does not.
void Delivery::describe(const HandIn& work) {
    learner = work.learner;
    saved = work.saved;
    if (kind == Kind::Code) likeness = Likeness(work.games.front().source());

    static const QRegularExpression drawn("-[0-9a-f]{8}$");
    for (const HandedGame& game : work.games) {
        if (game.id.contains(drawn)) gameIds << game.id;
        for (const auto& kept : game.kept)
            if (kept.first.startsWith("history/")) passes << kept.first;
    }

    QCryptographicHash hash(QCryptographicHash::Sha256);
    bool isDated = false;
    for (const HandedGame& game : work.games) {
        hash.addData(game.source());
        if (kind == Kind::Code) continue;
        for (const auto& [name, bytes] : game.kept) hash.addData(name.toUtf8() + bytes);
        if (kind != Kind::HandIn || !game.edited.isValid()) continue;
        hash.addData(QByteArray::number(game.edited.toSecsSinceEpoch()));
        isDated = true;
    }
    if (!isDated) hash.addData(learner.toUtf8());
    digest = hash.result();
}

} // namespace palanca

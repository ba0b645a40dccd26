#include "engine/playtest/FileNotes.h"

#include "engine/render/AssetFile.h"
#include "system/MediaNames.h"
#include "system/Nearest.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace palanca {
namespace {

const Rule mistypedFile{
    "missing-file-near",
    Rule::Plays,
    QT_TRANSLATE_NOOP("Problem",
                      "There is no `%1` in the game's folder. The nearest name there is `%2`."),
    {R"(draw: canvas.picture(⟦"heroe.png"⇒"hero.png"⟧, game.hero);)",
     R"(top: const char* const FACES[] = {"hero.png", ⟦"Hero2.png"⟧}; update: game.score++; draw: canvas.picture(FACES[game.score / 100 % 2], game.hero);)",
     R"(draw: canvas.picture("hero.png", game.hero);)",
     R"(draw: canvas.picture("Hero.PNG", game.hero);)",
     R"(draw: canvas.picture(⟦"hero.jpg"⇒"hero.png"⟧, game.hero);)"}};

const Rule missingFile{
    "missing-file",
    Rule::Plays,
    QT_TRANSLATE_NOOP(
        "Problem",
        "There is no `%1` in the game's folder. Put it there with File → Add pictures or sounds."),
    {R"(if (input.space.pressed) playSound(⟦"jump.wav"⟧);)",
     R"(top: const char* BEEP = ⟦"beep.wav"⟧; update: playSound(BEEP);)",
     R"(draw: if (game.score < 0) canvas.music(⟦"song.ogg"⟧);)",
     R"(top: const char* SONG = ⟦"hero.mp3"⟧; draw: canvas.music(SONG);)"}};

constexpr int mostFilesListed = 2000;

bool isInAFolder(const QString& name, const QStringList& folders) {
    return std::ranges::any_of(folders, [&](const QString& folder) {
        const QStringList paths = assetPaths(folder, name);
        return std::ranges::any_of(paths,
                                   [](const QString& path) { return QFileInfo(path).isFile(); });
    });
}

QStringList filesLike(bool isPicture, const QStringList& folders) {
    QStringList names;
    for (const QString& folder : folders) {
        QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories);
        for (int listed = 0; !folder.isEmpty() && listed < mostFilesListed && each.hasNext();
             listed++)
            if (const QString path = each.next();
                isPicture ? isPictureName(path) : isSoundName(path))
                names << QDir(folder).relativeFilePath(path);
    }
    names.sort();
    return names;
}

struct NamedFile {
    std::string name;
    Index at = none;
    bool isPicture = false;
};

/// At its name where that is written, or else at the call that asked for it.
NamedFile seenFile(const mistakes::Code& code, const std::string& name, int line) {
    NamedFile file{name, code.at(std::max(line, 1), 1), line > 0};
    for (const std::string_view function : {"picture", "playSound", "music"}) {
        const std::vector<Index>& calls = code.placesOf(function);
        const auto call = std::ranges::find_if(calls, [&](Index i) {
            if (function != "playSound") return code[i].line == line;
            return line == 0 && code[i + 2] != "{" && code[i + 2].kind != Token::Kind::Quoted;
        });
        if (call != calls.end()) file = {name, *call, function == "picture"};
    }
    if (const std::vector<Index>& written = code.placesOf('"' + name + '"'); !written.empty())
        file.at = written.front();
    return file;
}

std::vector<NamedFile> filesNamedIn(const mistakes::Code& code) {
    std::vector<NamedFile> files;
    for (const std::string_view function : {"picture", "playSound", "music"})
        for (const Index call : code.placesOf(function)) {
            const std::string_view text = code[call + 2].text;
            if (code.resolve(call) && !code.own(call) && text.size() > 2 && text.front() == '"' &&
                text.find('\\') == std::string_view::npos && among(code[call + 3], ", )"))
                files.push_back({std::string(text.substr(1, text.size() - 2)), call + 2,
                                 function == "picture"});
        }
    return files;
}

} // namespace

Problems notesOfMissingFiles(const mistakes::Code& code,
                             const std::map<std::string, int, std::less<>>& seen,
                             const QStringList& folders) {
    std::vector<NamedFile> files = filesNamedIn(code);
    for (const auto& [name, line] : seen)
        if (std::ranges::count(files, name, &NamedFile::name) == 0)
            files.push_back(seenFile(code, name, line));
    Problems notes;
    for (const NamedFile& file : files) {
        const QString name = QString::fromStdString(file.name);
        const bool isNoted = std::ranges::any_of(notes, [&](const Problem& note) {
            return note.span == code.span(file.at, file.at) || note.details[0] == excerptOf(name);
        });
        if (isNoted || isInAFolder(name, folders)) continue;
        const QString nearest = nearestName(name, filesLike(file.isPicture, folders));
        notes.push_back(code.problem(nearest.isEmpty() ? missingFile : mistypedFile, file.at,
                                     {excerptOf(name), nearest}));
        // A file of quite another name is more likely for something else.
        const bool isASlip =
            nearest.left(2).compare(name.left(2), Qt::CaseInsensitive) == 0 &&
            std::abs(nearest.section('.', 0, 0).size() - name.section('.', 0, 0).size()) <= 1;
        if (isASlip && code[file.at - 1] == "(" && code[file.at].kind == Token::Kind::Quoted)
            notes.back() = notes.back().fixedBy('"' + nearest.toStdString() + '"');
    }
    return notes;
}

} // namespace palanca

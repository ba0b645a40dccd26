#include "engine/playtest/TuneNotes.h"

#include "runtime/sound/Tune.h"
#include "system/Nearest.h"

#include <QRegularExpression>

#include <algorithm>

namespace palanca {
namespace {

const Rule notANote{
    "not-a-note",
    Rule::Plays,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is not a note, so the tune has a rest there. A note is a letter from "
                      "`A` to `G`, or `do re mi fa sol la si`; then `#` or `b` if it needs one, "
                      "and an octave from 0 to 8, as in `F#4`. Put a space between notes."),
    {R"(draw: canvas.tune("C4 E4 ⟦H4⟧ - C5");)",
     R"(draw: if (game.score < 0) canvas.tune("do re" " ⟦mi9⟧ fa");)",
     R"(top: const char* SONG = "do re ⟦sool⟧ ."; draw: canvas.tune(SONG);)",
     R"(draw: canvas.tune("C4 F#4 Bb3 - | do re5\n mib . sol");)"}};

/// The strings that stand side by side from there, as the compiler joins them, with single spaces.
std::string joinedStrings(const mistakes::Code& code, Index first) {
    static const QRegularExpression spaceEscape(R"(\\[ntr])");
    QString text;
    for (Index i = first; code[i].text.starts_with('"') && code[i].text.size() > 1; i++)
        text += QString::fromUtf8(code[i].text.substr(1, code[i].text.size() - 2));
    return text.replace(spaceEscape, " ").simplified().toStdString();
}

/// Where the word stands by itself in those strings.
std::optional<TextSpan> placeOfWord(const mistakes::Code& code, Index first,
                                    const std::string& word) {
    const auto isGap = [](char c) {
        return std::string_view("\" \t,|\\").find(c) != std::string_view::npos;
    };
    for (Index i = first; code[i].text.starts_with('"'); i++) {
        const std::string_view text = code[i].text;
        for (std::size_t at = text.find(word, 1); at != text.npos && at + word.size() < text.size();
             at = text.find(word, at + 1))
            if (isGap(text[at - 1]) && isGap(text[at + word.size()]))
                return TextSpan{code[i].offset + at, word.size()};
    }
    return std::nullopt;
}

/// Where the tune is written, or else the call that asked for it.
Index placeOfTune(const mistakes::Code& code, const std::string& tune, int line) {
    const std::string spaced = QString::fromStdString(tune).simplified().toStdString();
    for (Index i = 0; i < code.size(); i++)
        if (code[i].kind == Token::Kind::Quoted && code[i - 1].kind != Token::Kind::Quoted &&
            joinedStrings(code, i) == spaced)
            return i;
    for (const Index call : code.placesOf("tune"))
        if (code[call].line == line) return call;
    return code.at(std::max(line, 1), 1);
}

} // namespace

Problems notesOfBadTunes(const mistakes::Code& code,
                         const std::map<std::string, int, std::less<>>& seen) {
    Problems notes;
    const auto note = [&](Index at, const QString& bad) {
        const TextSpan span = placeOfWord(code, at, bad.toStdString()).value_or(code.span(at, at));
        if (std::ranges::count(notes, span, &Problem::span) == 0)
            notes.push_back(code.problem(notANote, span, {excerptOf(bad)}));
    };
    for (const Index call : code.placesOf("tune"))
        if (code.resolve(call) && !code.own(call))
            if (const Tune tune = Tune::read(joinedStrings(code, call + 2)); !tune.badNotes.empty())
                note(call + 2, QString::fromStdString(tune.badNotes.front()));
    for (const auto& [text, line] : seen)
        if (const Tune tune = Tune::read(text); !tune.badNotes.empty())
            note(placeOfTune(code, text, line), QString::fromStdString(tune.badNotes.front()));
    return notes;
}

} // namespace palanca

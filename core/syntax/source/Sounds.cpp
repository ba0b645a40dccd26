#include "syntax/source/Sounds.h"

#include "syntax/source/Arithmetic.h"
#include "syntax/source/Braced.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace palanca {
namespace {

// Both in the order of the API.
constexpr std::array<std::string_view, 5> waveNames{"Sine", "Square", "Triangle", "Saw", "Noise"};
constexpr std::array noteNumbers{&SoundCue::fromPitch, &SoundCue::toPitch, &SoundCue::seconds,
                                 &SoundCue::volume, &SoundCue::delay};

float noteNumber(TokenSpan tokens, const std::vector<Constant>& constants) {
    const std::optional<double> value = evaluateArithmetic(tokens, constants);
    return value ? float(std::clamp(*value, -1e30, 1e30)) : NAN;
}

/// From the parts of `{Wave::Square, 300, 600, 0.1}`.
std::optional<WrittenNote> readSynthNote(const std::vector<TokenSpan>& parts,
                                         const std::vector<Constant>& constants) {
    if (parts.empty() || parts.size() > 1 + noteNumbers.size() || parts[0].size() != 3 ||
        parts[0][0] != "Wave")
        return std::nullopt;
    const auto wave = std::ranges::find(waveNames, parts[0].back().text);
    if (wave == waveNames.end()) return std::nullopt;
    SoundCue cue{.wave = SoundCue::Wave(wave - waveNames.begin()),
                 .fromPitch = 440, // the API's own defaults
                 .toPitch = 440,
                 .seconds = 0.1F,
                 .volume = 0.5F};
    for (std::size_t i = 1; i < parts.size(); i++)
        cue.*noteNumbers[i - 1] = noteNumber(parts[i], constants);
    return WrittenNote{cue};
}

std::optional<WrittenNote> readSoundCall(const std::vector<TokenSpan>& arguments,
                                         const std::vector<Constant>& constants) {
    if (arguments.empty()) return std::nullopt;
    const std::optional<std::string_view> file = plainString(arguments[0]);
    if (!file || file->empty()) return readSynthNote(bracedParts(arguments[0], "Sound"), constants);
    return WrittenNote{{.file = std::string(*file),
                        .volume = arguments.size() > 1 ? noteNumber(arguments[1], constants) : 1}};
}

void readSoundCalls(const SyntaxTree& tree, const Node& function,
                    const std::vector<Constant>& constants, std::vector<WrittenSound>& sounds) {
    const TokenSpan tokens = tree.tokensOf(function);
    std::optional<std::size_t> tuneGoesOnAt;
    for (std::size_t at = 1; at + 1 < tokens.size(); at++) {
        if (tokens[at] != "playSound" || tokens[at + 1] != "(") continue;
        const std::size_t close = closingBracket(tokens, at + 1);
        const std::optional<WrittenNote> note =
            readSoundCall(bracedParts(tokens.subspan(at + 1, close - at), {}), constants);
        if (!note) continue;
        const std::string& file = note->cue.file;
        if (at != tuneGoesOnAt)
            sounds.push_back(
                {file.empty() ? std::string(tree.nameOf(function)) + "()" : file, tokens[at].line});
        sounds.back().notes.push_back(*note);
        const bool isUnderCondition = tokens[at - 1] == ")" || tokens[at - 1] == "else";
        tuneGoesOnAt = isUnderCondition ? std::nullopt : std::optional(close + 2);
    }
}

} // namespace

bool WrittenNote::isComplete() const {
    return std::ranges::none_of(noteNumbers, [this](auto each) { return std::isnan(cue.*each); });
}

bool WrittenNote::matches(const SoundCue& heard) const {
    const auto agrees = [&](auto each) {
        return std::isnan(cue.*each) ||
               std::abs(cue.*each - heard.*each) <= 1e-4F * std::abs(cue.*each);
    };
    return cue.file == heard.file && cue.wave == heard.wave &&
           std::ranges::all_of(noteNumbers, agrees);
}

SoundCue WrittenNote::completedBy(const SoundCue& heard) const {
    SoundCue whole = cue;
    for (const auto each : noteNumbers)
        if (std::isnan(whole.*each)) whole.*each = heard.*each;
    return whole;
}

std::vector<WrittenSound> findSounds(std::string_view source) {
    const SyntaxTree tree(source);
    const std::vector<Constant> constants = findConstants(source);
    std::vector<WrittenSound> sounds;
    for (const BracedConstant& constant : findBracedConstants(tree, "Sound"))
        if (const std::optional<WrittenNote> note = readSynthNote(constant.parts, constants))
            sounds.push_back({constant.name, constant.line, {*note}});
    for (const Node* declaration : tree.declarations())
        if (declaration->kind == Node::Kind::Function)
            readSoundCalls(tree, *declaration, constants, sounds);
    std::ranges::stable_sort(sounds, {}, &WrittenSound::line);

    std::map<std::string, int> uses;
    for (WrittenSound& sound : sounds)
        if (const int use = ++uses[sound.name]; use > 1) sound.name += ' ' + std::to_string(use);
    return sounds;
}

} // namespace palanca

#include "course/exercise/Submission.h"

#include "content/game/ChecksFile.h"
#include "content/game/FolderPlan.h"
#include "engine/run/Assignment.h"
#include "syntax/source/Colors.h"
#include "system/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>

namespace palanca {
namespace {

/// `720 * 1.41` or `BASE * 2` has no slider, but it is the learner's value all the same. It is the
/// first capture.
QRegularExpression lineWithASum(const Constant& constant) {
    return QRegularExpression(R"(^\s*const\w*\s+\w+\s+)" + QString::fromStdString(constant.name) +
                                  R"(\s*=\s*([-+*/().\w ]+);)",
                              QRegularExpression::MultilineOption);
}

/// With the number of each constant in place of its name. Nothing if it has another name.
std::optional<std::string> inNumbers(std::string_view sum, std::string_view source,
                                     const std::vector<Constant>& plain) {
    std::string numbers;
    for (const Token& token : codeTokens(tokenize(sum))) {
        const Constant* named = findByName(plain, token.text);
        if (token.isWord() && !named) return std::nullopt;
        constexpr std::array types{"bool(", "int(", "float(", "double("}; // 2200 may be a float
        if (named)
            numbers.append(types.at(std::size_t(named->type)))
                .append(source.substr(named->literal.offset, named->literal.length))
                .append(")");
        else
            numbers += token.text;
        numbers += ' ';
    }
    return numbers;
}

std::string withSumsOf(const std::string& source, std::string original) {
    const std::vector<Constant> plain = findConstants(source);
    const std::vector<Constant> constants = findConstants(original);
    const QString text = QString::fromStdString(source);
    for (auto constant = constants.rbegin(); constant != constants.rend(); ++constant) {
        if (findByName(plain, constant->name)) continue;
        const std::string sum = lineWithASum(*constant).match(text).captured(1).toStdString();
        if (const auto numbers = inNumbers(sum, source, plain); numbers && !sum.empty())
            original.replace(constant->literal.offset, constant->literal.length, *numbers);
    }
    return original;
}

/// Also in place of any sums.
std::string withOriginalValues(const std::string& source, const std::string& original) {
    const std::vector<Constant> plain = findConstants(source);
    const std::vector<Constant> constants = findConstants(original);
    QString text = QString::fromStdString(source);
    for (const Constant& constant : constants) {
        if (findByName(plain, constant.name)) continue;
        if (const auto sum = lineWithASum(constant).match(text); sum.hasMatch())
            text.replace(sum.capturedStart(1), sum.capturedLength(1),
                         QString::fromStdString(
                             original.substr(constant.literal.offset, constant.literal.length)));
    }
    return withValues(text.toStdString(), valuesOf(constants));
}

/// Its code, less what the tuning panel can change.
std::vector<std::string_view> wordsOfTheRules(std::string_view source) {
    std::vector<TextSpan> tunable;
    for (const Constant& constant : findConstants(source)) tunable.push_back(constant.literal);
    for (const ColorConstant& color : findColors(source))
        tunable.insert(tunable.end(), color.literals.begin(), color.literals.end());
    std::vector<std::string_view> words;
    for (const Token& token : codeTokens(tokenize(source)))
        if (std::ranges::none_of(tunable, [&token](TextSpan span) {
                return span.offset <= token.offset && token.offset < span.offset + span.length;
            }))
            words.push_back(token.text);
    return words;
}

} // namespace

Result<Submission> Submission::of(std::string source, const Exercises& exercises) {
    const GameFolder& game = exercises.game();
    const Result<std::string> original = Files::readText(game.sourcePath());
    if (!original) return original.error();
    Submission submission{std::move(source), exercises, exercises.ids(), *original};
    const Result<std::string> checks = checksOf(game);
    if (!checks) return checks.error();
    if (!checks->empty()) submission.checks = *checks;
    const Result<Plan> plan = FolderPlan::of(game);
    if (!plan) return plan.error();
    submission.playtest = *plan;
    return submission;
}

std::string Submission::sourceFor(Exercise::Kind kind) const {
    const std::string played =
        kind == Exercise::Kind::Sliders
            ? withValues(withSumsOf(source, original), valuesOf(findConstants(source)))
            : withOriginalValues(source, original);
    return withValues(played, {{"PRACTICE", 0}});
}

bool Submission::changesTheRules() const {
    return wordsOfTheRules(source) != wordsOfTheRules(original);
}

} // namespace palanca

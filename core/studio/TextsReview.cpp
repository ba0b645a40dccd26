#include "studio/TextsReview.h"

#include "content/game/FolderText.h"
#include "content/lesson/Teaching.h"
#include "content/starter/NewGame.h"
#include "system/Nearest.h"

#include <QDir>
#include <QRegularExpression>

namespace palanca {
namespace {

QString lessonFileIn(Language language) { return "lesson." + languageCode(language) + ".md"; }

QStringList filledLinesOf(const GameFolder& game, const QString& name) {
    const Result<std::string> text = FolderText::read(game, name);
    return text ? QString::fromStdString(*text).split('\n', Qt::SkipEmptyParts) : QStringList();
}

QStringList sectionsOfPages(const Lesson& lesson) {
    QStringList sections;
    for (const Lesson::Page& page : lesson.pages)
        if (!page.section.isEmpty()) sections << page.section;
    return sections;
}

} // namespace

TextsReview::TextsReview(const GameFolder& game) : m_game(game), m_shipped(GameFolder::shipped()) {
    std::ranges::copy(NewGame::templates(), std::back_inserter(m_shipped));
    std::erase_if(m_shipped, [&game](const GameFolder& model) { return model.path == game.path; });
}

std::optional<GameFolder> TextsReview::modelOf(const QString& name) const {
    const QStringList lines = filledLinesOf(m_game, name);
    for (const GameFolder& model : m_shipped)
        if (!lines.isEmpty() && filledLinesOf(model, name) == lines) return model;
    return std::nullopt;
}

bool TextsReview::isUntouchedCopy() const {
    const QStringList names{"lesson.en.md", "lesson.es.md", "exercises.en.md", "exercises.es.md"};
    return std::ranges::all_of(names, [this](const QString& name) {
        return !QFileInfo::exists(m_game.file(name)) || modelOf(name);
    });
}

Failure TextsReview::leftOver(Language language) const {
    const QString other =
        lessonFileIn(language == Language::English ? Language::Spanish : Language::English);
    const QStringList written = filledLinesOf(m_game, other);
    const std::optional<GameFolder> model = modelOf(lessonFileIn(language));
    if (!model || written.isEmpty()) return std::nullopt;
    const QStringList copied = filledLinesOf(*model, other);
    const auto kept = std::ranges::count_if(
        copied, [&written](const QString& line) { return written.contains(line); });
    if (kept * 2 >= copied.size()) return std::nullopt;
    return Error{
        tr("“%1” is still the lesson that this folder was copied with, and %2 has been "
           "rewritten. Translate it, or delete it: the other then shows in both languages.")
            .arg(m_game.file(lessonFileIn(language)), other)};
}

Failure TextsReview::mismatch() const {
    const Teaching teaching = Teaching::read(m_game);
    if (teaching.english.pages.empty() || teaching.spanish.pages.empty()) return std::nullopt;
    for (const Language language : {Language::Spanish, Language::English}) {
        const Language other =
            language == Language::English ? Language::Spanish : Language::English;
        for (const QString& section : sectionsOfPages(teaching.lesson(other)))
            if (teaching.lesson(language).pageOf(section) < 0)
                return Error{tr("“%1” has no page about code:%2, and %3 has. Bring one up to date, "
                                "or delete it: the other then shows in both languages.")
                                 .arg(m_game.file(lessonFileIn(language)), excerptOf(section),
                                      lessonFileIn(other))};
    }
    return std::nullopt;
}

/// With a star where the name does not say which language. Empty if it looks like none of ours.
QString TextsReview::properNameFor(const QString& name) {
    static const std::vector<std::pair<QRegularExpression, QString>> kinds{
        {QRegularExpression(R"(^(less?ons?|lecci[oó]n(es)?)(?!\p{L}))"), "lesson.*.md"},
        {QRegularExpression(R"(^(exc?erc[iy][sc]es?|ejercicios?)(?!\p{L}))"), "exercises.*.md"},
        {QRegularExpression(R"(^(comments?|comentarios)[._-]es\b|^(comments|comentarios)\.txt$)"),
         "comments.es.txt"},
        {QRegularExpression(R"(^checks?\.c)"), "checks.cpp"},
        {QRegularExpression(R"(^bots?\.c)"), "bot.cpp"},
        {QRegularExpression(R"(^(game|juego|manifest)\.json)"), "game.json"}};
    static const QRegularExpression text(R"(\.(md|markdown|txt|cpp|cc|c|json|e[ns])$|^[^.]*$)");
    static const QRegularExpression language(R"([._ -](en|es)(\.|$))");
    const QString plain = name.normalized(QString::NormalizationForm_C).toLower();
    if (!plain.contains(text)) return {};
    const QString code = language.match(plain).captured(1);
    for (const auto& [pattern, proper] : kinds)
        if (plain.contains(pattern))
            return QString(proper).replace('*', code.isEmpty() ? "*" : code);
    return {};
}

std::vector<Error> TextsReview::misnamedFiles() const {
    std::vector<Error> mistakes;
    for (const QString& name : QDir(m_game.path).entryList(QDir::Files)) {
        const QString proper = properNameFor(name);
        const QString english = QString(proper).replace('*', "en");
        const QString spanish = QString(proper).replace('*', "es");
        if (proper.isEmpty() || QFileInfo::exists(m_game.file(english)) ||
            QFileInfo::exists(m_game.file(spanish)))
            continue;
        mistakes.push_back({english == spanish
                                ? tr("“%1” is not read. Name it %2.").arg(m_game.file(name), proper)
                                : tr("“%1” is not read. Name it %2 or %3.")
                                      .arg(m_game.file(name), english, spanish)});
    }
    return mistakes;
}

} // namespace palanca

#include "course/web/WebLesson.h"

#include "content/lesson/CodePlace.h"
#include "content/lesson/Diagram.h"
#include "content/lesson/Glossary.h"
#include "content/lesson/Listing.h"
#include "content/lesson/PageQuestion.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/TaskCode.h"
#include "course/web/Html.h"
#include "syntax/tree/LinkedTokens.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <md4c-html.h>

namespace palanca {
namespace {

/// Whatever looks like HTML in it stays text.
QString markdownAsHtml(const QString& markdown) {
    const QByteArray text = markdown.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(piece, size);
    };
    md_html(text.constData(), MD_SIZE(text.size()), append, &html,
            MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH, 0);
    return QString::fromUtf8(html);
}

/// Each term explains itself where it first stands, outside links and code.
QString withGlossaryTerms(const QString& html, const Glossary& glossary) {
    static const QRegularExpression piece(R"(<(a|code)\b.*?</\1>|<[^>]*>|([^<]+))",
                                          QRegularExpression::DotMatchesEverythingOption);
    QSet<QString> explained;
    QString made;
    for (const QRegularExpressionMatch& found : piece.globalMatch(html)) {
        const QString text = found.captured();
        qsizetype done = 0;
        for (const Glossary::Use& use : glossary.usesInProse(found.captured(2))) {
            if (use.length == 0 || explained.contains(use.entry.term)) continue;
            explained << use.entry.term;
            made += text.mid(done, use.start - done) +
                    QString(R"(<abbr tabindex="0" title="%1">%2</abbr>)")
                        .arg(use.entry.meaning.toHtmlEscaped(), text.mid(use.start, use.length));
            done = use.start + use.length;
        }
        made += text.mid(done);
    }
    return made;
}

const char* styleOfToken(const Token& token) {
    if (token.kind == Token::Kind::Number) return "number";
    if (token.kind == Token::Kind::Quoted) return "quoted";
    if (token.kind == Token::Kind::Comment) return "comment";
    return token.kind == Token::Kind::Directive ||
                   among(token,
                         "auto bool break case char class const continue double else enum false "
                         "float for if int private public return struct switch true void while")
               ? "keyword"
               : "";
}

QJsonArray codeForPage(const std::string& source) {
    QJsonArray lines;
    QJsonArray line;
    std::size_t done = 0;
    const auto addUpTo = [&](std::size_t end, const QString& kind) {
        const QStringList pieces =
            QString::fromStdString(source.substr(done, end - done)).split('\n');
        for (qsizetype i = 0; i < pieces.size(); i++) {
            if (i > 0) lines << QJsonValue(std::exchange(line, {}));
            if (!pieces[i].isEmpty()) line << QJsonValue(QJsonArray{kind, pieces[i]});
        }
        done = end;
    };
    const std::vector<Constant> constants = findConstants(source);
    for (const Token& token : tokenize(source)) {
        const auto constant = std::ranges::find(
            constants, token.offset, [](const Constant& each) { return each.literal.offset; });
        const bool isLiteral = constant != constants.end();
        if (token.offset < done || (!isLiteral && !*styleOfToken(token))) continue;
        addUpTo(token.offset, {});
        if (isLiteral)
            addUpTo(token.offset + constant->literal.length,
                    '=' + QString::fromStdString(constant->name));
        else
            addUpTo(token.end(), styleOfToken(token));
    }
    addUpTo(source.size(), {});
    if (!line.isEmpty()) lines << QJsonValue(line);
    return lines;
}

class LessonWriter {
public:
    LessonWriter(const GameFolder& folder, const std::string& source)
        : m_folder(folder), m_teaching(Teaching::read(folder)),
          m_exercises(Exercises::read(folder)), m_document(source, source) {}

    Result<QJsonObject> all() {
        if (!m_teaching.errors.empty()) return m_teaching.errors.front();
        const QJsonObject languages{{"en", text(Language::English)},
                                    {"es", text(Language::Spanish)}};
        return QJsonObject{
            {"languages", languages}, {"diagrams", m_diagrams}, {"places", m_places}};
    }

private:
    QJsonObject text(Language language) {
        const Lesson& lesson = m_teaching.lesson(language);
        const Glossary glossary = Glossary::installed(language);
        QJsonArray pages;
        for (const Lesson::Page& each : lesson.pages) pages << page(each, language, glossary);
        QJsonArray sliders;
        for (const Lesson::Slider& each : lesson.sliders)
            sliders << QJsonObject{
                {"name", each.name}, {"help", QString(each.help).remove('`')}, {"top", each.top}};
        return {{"pages", pages},
                {"sliders", sliders},
                {"code", codeForPage(shown(m_document.text(), language))}};
    }

    std::string shown(const std::string& code, Language language) const {
        return language == Language::Spanish ? m_teaching.comments.toSpanish(code) : code;
    }

    /// A page cannot run another program, so a prediction is thought about, and then revealed.
    QJsonObject page(const Lesson::Page& page, Language language, const Glossary& glossary) {
        const QString place = !page.line.isEmpty()     ? page.line
                              : page.section.isEmpty() ? ""
                                                       : "code:" + page.section;
        addPlace(place);
        const auto asked = PageQuestion::in(page.markdown);
        const PageQuestion question =
            asked && *asked ? **asked : PageQuestion{.page = page.markdown};
        const Result<std::string> program = m_exercises && question.aboutCode
                                                ? TaskCode(*m_exercises).start(question.id)
                                                : m_document.text();
        const auto html = [&](const QString& markdown) {
            const QString made = markdownAsHtml(
                program ? withListings(markdown, shown(*program, language)) : markdown);
            addLinksOf(made);
            return withGlossaryTerms(made, glossary);
        };
        const QString asking = question.text.isEmpty() ? "" : "\n\n> " + question.text;
        return {{"title", page.title},
                {"place", place},
                {"html", html(question.page + asking)},
                {"hidden", html(question.afterwards)}};
    }

    void addLinksOf(const QString& made) {
        static const QRegularExpression link(R"re(<(a href|img src)="([^"]*)")re");
        for (const QRegularExpressionMatch& found : link.globalMatch(made)) {
            const QString written = found.captured(2).replace("&#x27;", "'").replace("&amp;", "&");
            const QString target = QUrl::fromPercentEncoding(written.toUtf8());
            if (found.captured(1) == "a href")
                addPlace(target);
            else if (const Result<Diagram> diagram = Diagram::read(m_folder.path, target))
                m_diagrams[written] = diagram->svg.isEmpty() ? html::dataAddress(diagram->picture)
                                                             : QString::fromUtf8(diagram->svg);
        }
    }

    void addPlace(const QString& link) {
        if (!link.startsWith("code:") && !link.startsWith("line:")) return;
        const CodeSection lines =
            findCodePlace(m_document, link.startsWith("code:") ? link.mid(5) : link);
        if (lines.firstLine > 0) m_places[link] = QJsonArray{lines.firstLine, lines.lastLine};
    }

    const GameFolder& m_folder;
    Teaching m_teaching;
    Result<Exercises> m_exercises;
    SourceDocument m_document;
    QJsonObject m_diagrams;
    QJsonObject m_places;
};

} // namespace

Result<QJsonObject> lessonForPage(const GameFolder& folder, const std::string& source) {
    return LessonWriter(folder, source).all();
}

} // namespace palanca

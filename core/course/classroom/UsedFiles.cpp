#include "course/classroom/UsedFiles.h"

#include "syntax/tree/Tokens.h"
#include "system/Encoding.h"
#include "system/MediaNames.h"
#include "system/Names.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <vector>

namespace palanca {
namespace {

QString textOfLiteral(std::string_view literal) {
    static const QRegularExpression raw(R"re(^\w*R"([^(]*)\((.*)\)\1"$)re");
    static const QRegularExpression quotes(R"(^\w*["']|["']$)");
    static const QRegularExpression escape(R"(\\(.))");
    QString text = QString::fromUtf8(literal);
    if (const QRegularExpressionMatch match = raw.match(text); match.hasMatch())
        return match.captured(2);
    return text.remove(quotes).replace(escape, "\\1");
}

} // namespace

bool UsedFiles::isStandard(const QString& name) {
    static const QRegularExpression standard(QRegularExpression::anchoredPattern(
        R"((game|bot|checks)\.cpp|game\.json|(lesson|exercises)\.(en|es)\.md|comments\.es\.txt|)"
        R"(solutions/[^/]+\.edits|tasks/[^/]+\.(edits|cpp))"));
    return name.contains(standard);
}

void UsedFiles::learnFrom(const FileSet& files) {
    for (const auto& [name, bytes] : files) {
        if (hasSuffix(name, "cpp") || hasSuffix(name, "edits"))
            learnFromCode(normalizedText(bytes));
        if (!hasSuffix(name, "md") && name != "game.json") continue;
        const QString text = decodeText(bytes);
        m_prose += text + '\n' + QUrl::fromPercentEncoding(text.toUtf8()) + '\n';
    }
}

void UsedFiles::learnFromCode(std::string_view code) {
    static const QRegularExpression placeholder(R"(%[-+ 0-9.]*l*[a-z]|\{\})");
    for (const Token& token : tokenize(code)) {
        if (const std::size_t quote = token.text.find('"');
            token.kind == Token::Kind::Directive && quote != std::string_view::npos)
            learnFromCode(token.text.substr(quote));
        if (token.kind != Token::Kind::Quoted) continue;
        const QString text = textOfLiteral(token.text);
        const QString path = QDir::cleanPath(text);
        m_strings << path;
        QStringList pieces = text.split(placeholder) << path;
        if (isMediaName(path)) pieces << distinctPath(path);
        for (const QString& piece : std::as_const(pieces))
            if (!piece.isEmpty()) m_pieces << foldedName(piece) << foldedName(portablePath(piece));
    }
}

bool UsedFiles::includes(const QString& name) const {
    if (isMediaName(name))
        return canBeSpelled(foldedName(name)) || m_prose.contains("](" + name) ||
               m_prose.contains("](<" + name);
    if (!hasSuffix(name, "svg") && !hasSuffix(name, "input") && !hasSuffix(name, "txt"))
        return false;
    return m_prose.contains(
        QRegularExpression(R"(([(<":=]\s*|/))" + QRegularExpression::escape(name) + R"((?!\w))"));
}

QStringList UsedFiles::spelledOut() const {
    QStringList paths = m_strings.values();
    paths.removeIf([](const QString& path) { return !isMediaName(path); });
    return paths;
}

/// A game can work a name out, as in "walk" + std::to_string(step) + ".png".
bool UsedFiles::canBeSpelled(const QString& name) const {
    std::vector<bool> reached(std::size_t(name.size()) + 1);
    reached[0] = true;
    for (qsizetype from = 0; from < name.size(); from++) {
        if (!reached[std::size_t(from)]) continue;
        if (name[from].isDigit()) reached[std::size_t(from) + 1] = true;
        for (qsizetype to = from + 1; to <= name.size(); to++)
            if (m_pieces.contains(name.mid(from, to - from))) reached[std::size_t(to)] = true;
    }
    return reached.back();
}

} // namespace palanca

#include "content/lesson/Glossary.h"

#include "system/Files.h"
#include "system/Installation.h"
#include "system/Languages.h"

namespace palanca {

Glossary Glossary::parse(const QString& markdown) {
    static const QRegularExpression item(R"(^- ([*`].*?[*`)]): (.+)$)",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression name(R"(`([^`]+)`|\*\*([^*]+)\*\*|\(([^)]+)\))");
    Glossary glossary;
    for (const QRegularExpressionMatch& found : item.globalMatch(markdown)) {
        const std::size_t index = glossary.m_entries.size();
        QString term;
        for (const QRegularExpressionMatch& one : name.globalMatch(found.captured(1))) {
            if (term.isEmpty()) term = one.captured(1) + one.captured(2);
            if (one.hasCaptured(1)) glossary.m_byCode.insert(one.captured(1), index);
            for (const QString& form :
                 (one.captured(2) + one.captured(3)).split(',', Qt::SkipEmptyParts))
                glossary.m_byWords.insert(form.trimmed().toLower(), index);
        }
        if (glossary.m_byWords.contains('*' + term.toLower() + '*'))
            glossary.m_byWords.remove(term.toLower());
        glossary.m_entries.push_back({term, found.captured(2).remove('`')});
    }

    QStringList forms = glossary.m_byWords.keys();
    std::ranges::sort(forms, std::greater(), &QString::size);
    for (QString& form : forms) form = QRegularExpression::escape(form);
    glossary.m_anyWords = QRegularExpression(R"((?<!\w)(?:)" + forms.join('|') + R"()(?!\w))",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::UseUnicodePropertiesOption);
    return glossary;
}

Glossary Glossary::installed(Language language) {
    const Result<std::string> page =
        Files::readText(installation::shared("docs/glossary." + languageCode(language) + ".md"));
    return page ? parse(QString::fromStdString(*page)) : Glossary();
}

std::vector<Glossary::Use> Glossary::usesInProse(const QString& text) const {
    if (const auto apart = m_byWords.find('*' + text.toLower() + '*'); apart != m_byWords.end())
        return {{0, text.size(), m_entries[*apart]}};
    std::vector<Use> uses;
    for (const QRegularExpressionMatch& found : m_anyWords.globalMatch(text))
        if (const auto known = m_byWords.find(found.captured().toLower()); known != m_byWords.end())
            uses.push_back({found.capturedStart(), found.capturedLength(), m_entries[*known]});
    return uses;
}

std::vector<Glossary::Use> Glossary::usesInCode(const QString& code) const {
    static const QRegularExpression piece(R"(^\W+$|\w+)");
    std::vector<Use> uses;
    for (const QRegularExpressionMatch& found : piece.globalMatch(code))
        if (const auto known = m_byCode.find(found.captured()); known != m_byCode.end())
            uses.push_back({found.capturedStart(), found.capturedLength(), m_entries[*known]});
    return uses;
}

} // namespace palanca

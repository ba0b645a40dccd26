#include "kit/text/GlossaryTips.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <map>

namespace palanca {
namespace {

const Glossary& presentGlossary() {
    static std::map<Language, Glossary> known;
    const Language language = presentLanguage();
    if (!known.contains(language)) known[language] = Glossary::installed(language);
    return known[language];
}

QString htmlOf(const Glossary::Entry& entry) {
    return QString("<b>%1</b><br>%2")
        .arg(entry.term.toHtmlEscaped(), entry.meaning.toHtmlEscaped());
}

} // namespace

GlossaryTips::GlossaryTips() : m_glossary(presentGlossary()) {}

void GlossaryTips::explain(const QTextCursor& stretch, bool isCode) {
    const QString text = stretch.selectedText();
    for (const Glossary::Use& use :
         isCode ? m_glossary.usesInCode(text) : m_glossary.usesInProse(text)) {
        QTextCharFormat format;
        format.setToolTip("<qt>" + htmlOf(use.entry) + "</qt>");
        if (!m_underlined.contains(use.entry.term)) {
            m_underlined.insert(use.entry.term);
            format.setUnderlineStyle(QTextCharFormat::DotLine);
            format.setUnderlineColor(Theme::present().muted);
        }
        QTextCursor term(stretch.document());
        term.setPosition(stretch.selectionStart() + int(use.start));
        term.setPosition(term.position() + int(use.length), QTextCursor::KeepAnchor);
        term.mergeCharFormat(format);
    }
}

QString GlossaryTips::tipOf(const QString& code) const {
    const std::vector<Glossary::Use> uses = m_glossary.usesInCode(code);
    return uses.empty() ? QString() : "<p>" + htmlOf(uses.front().entry) + "</p>";
}

} // namespace palanca

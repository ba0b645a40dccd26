#include "lesson/GlossaryTips.h"

#include "look/Theme.h"
#include "look/Widgets.h"

namespace palanca {
namespace {

const Glossary& presentGlossary() {
    static const Glossary english = Glossary::installed(Language::English);
    static const Glossary spanish = Glossary::installed(Language::Spanish);
    return presentLanguage() == Language::Spanish ? spanish : english;
}

} // namespace

GlossaryTips::GlossaryTips() : m_glossary(presentGlossary()) {}

void GlossaryTips::explain(const QTextCursor& stretch, bool isCode) {
    const QString text = stretch.selectedText();
    for (const Glossary::Use& use :
         isCode ? m_glossary.usesInCode(text) : m_glossary.usesInProse(text)) {
        QTextCharFormat format;
        format.setToolTip(
            QString("<qt><b>%1</b><br>%2</qt>")
                .arg(use.entry.term.toHtmlEscaped(), use.entry.meaning.toHtmlEscaped()));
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

} // namespace palanca

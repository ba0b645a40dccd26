#pragma once

#include "content/lesson/Glossary.h"

#include <QSet>
#include <QTextCursor>

namespace palanca {

/// Gives each use of a term on one page its meaning as a tooltip. Only a term's first use is
/// underlined, which keeps the page calm.
class GlossaryTips {
public:
    /// In the present language.
    GlossaryTips();

    /// Give it the page's stretches of text in reading order.
    void explain(const QTextCursor& stretch, bool isCode);

    /// The tooltip of a word or a sign in code; empty if it is no term.
    QString tipOf(const QString& code) const;

private:
    const Glossary& m_glossary;
    QSet<QString> m_underlined;
};

} // namespace palanca

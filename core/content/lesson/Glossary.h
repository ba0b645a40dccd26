#pragma once

#include "runtime/wire/Language.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace palanca {

/// The terms of C++ and of game design in one language, from docs/glossary.*.md.
class Glossary {
public:
    struct Entry {
        QString term;
        QString meaning; ///< plain text
    };
    struct Use {
        qsizetype start = 0;
        qsizetype length = 0;
        Entry entry;
    };

    /// Each item is a line: its names, then a colon and the meaning. A name is a **term**, its
    /// other (forms, in brackets) or a piece of `code`. A form in *italics*, which may
    /// repeat the term, is also an everyday word: it counts only where a lesson sets it apart,
    /// as in bold.
    static Glossary parse(const QString& markdown);
    /// Empty if the page is missing.
    static Glossary installed(Language language);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Whole words, whatever their capitals. Of two terms that overlap, the longer counts.
    std::vector<Use> usesInProse(const QString& text) const;
    /// A word such as `if` counts anywhere, and a sign such as `&` only if it stands alone.
    std::vector<Use> usesInCode(const QString& code) const;

private:
    std::vector<Entry> m_entries;
    QHash<QString, std::size_t> m_byWords; ///< in lower case
    QHash<QString, std::size_t> m_byCode;
    QRegularExpression m_anyWords;
};

} // namespace palanca

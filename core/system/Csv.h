#pragma once

#include "runtime/wire/Language.h"

#include <QStringList>

#include <optional>

namespace palanca {

/// Writes a table for a spreadsheet. docs/command-line.md gives the format.
class Csv {
public:
    /// The semicolon is for where the comma is the decimal mark, so it brings that mark along.
    enum class Separator : char { Comma = ',', Semicolon = ';', Tab = '\t' };
    /// Without a byte-order mark Excel garbles accents, and with one so do many scripts.
    enum class Framing { Plain, ForExcel };

    static Separator usualIn(Language language);
    /// From its English name, or from the sign itself.
    static std::optional<Separator> separatorNamed(const QString& name);

    Csv(Separator separator, Framing framing) : m_separator(separator), m_framing(framing) {}

    /// A cell for what someone else wrote, which a spreadsheet must show and never work out.
    static QString text(const QString& given);
    /// A cell that is empty for no number, or for one that is not finite.
    QString number(std::optional<double> value) const;

    /// Each cell comes from text() or number(), or is a plain word of the program's own.
    void addRow(const QStringList& cells) { m_rows << cells.join(QLatin1Char(char(m_separator))); }
    QString table() const;

private:
    Separator m_separator;
    Framing m_framing;
    QStringList m_rows;
};

} // namespace palanca

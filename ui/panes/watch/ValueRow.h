#pragma once

#include "studio/inside/ValuesInView.h"

#include <QTreeWidgetItem>

namespace palanca {

/// A row of the ValueTree: one value, or a page of a long list's items. Its words are worked out
/// when they are asked for, so a row that is out of sight costs next to nothing.
class ValueRow : public QTreeWidgetItem {
    Q_DECLARE_TR_FUNCTIONS(ValueRow)

public:
    enum Column { Name, Text };
    /// A bool: whether it stands out.
    static constexpr int justChangedRole = Qt::UserRole;

    struct Content {
        trace::Value value;
        bool isPage = false;
        int first = 0; ///< of a page
        int count = 0; ///< of a page

        /// The same for the same row, at any tick and after any edit.
        QString key() const;
        /// Never more than a hundred, but for a struct's members.
        std::vector<Content> parts() const;
    };

    ValueRow(Content content, const ValuesInView& inView);

    const Content& content() const { return m_content; }
    void setContent(Content content);
    /// Tells a screen reader that its text is not what it was.
    void announce() { emitDataChanged(); }
    QVariant data(int column, int role) const override;

private:
    QString name() const;
    QString valueText() const;
    QString tip() const;
    bool standsOut() const;

    Content m_content;
    const ValuesInView& m_values;
    mutable std::optional<bool> m_hasChanged;
};

} // namespace palanca

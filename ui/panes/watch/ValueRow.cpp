#include "panes/watch/ValueRow.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr int rowsInAPage = 100;

} // namespace

QString ValueRow::Content::key() const {
    return isPage ? value.path() + QString(" %1 %2").arg(first).arg(count > rowsInAPage)
                  : value.path();
}

std::vector<ValueRow::Content> ValueRow::Content::parts() const {
    const int total = isPage ? count : value.childCount();
    int stride = 1;
    while (value.kind() == trace::Value::Kind::List && (total - 1) / stride >= rowsInAPage)
        stride *= rowsInAPage;
    std::vector<Content> parts;
    for (int i = 0; i < total; i += stride)
        parts.push_back(stride == 1 ? Content{value.child(first + i)}
                                    : Content{value, true, first + i, std::min(stride, total - i)});
    return parts;
}

ValueRow::ValueRow(Content content, const ValuesInView& inView)
    : QTreeWidgetItem(UserType), m_content(std::move(content)), m_values(inView) {}

void ValueRow::setContent(Content content) {
    m_content = std::move(content);
    m_hasChanged.reset();
    const auto policy = m_content.value.childCount() > 0 ? ShowIndicator : DontShowIndicator;
    if (policy != childIndicatorPolicy()) setChildIndicatorPolicy(policy);
}

QString ValueRow::name() const {
    if (!m_content.isPage) return m_content.value.name();
    return QString("[%1…%2]").arg(m_content.first).arg(m_content.first + m_content.count - 1);
}

/// An open struct has its members right below.
QString ValueRow::valueText() const {
    if (m_content.isPage) return {};
    const trace::Value& value = m_content.value;
    const bool isOpenStruct = isExpanded() && value.kind() == trace::Value::Kind::Struct;
    return isOpenStruct ? value.typeName() : value.text();
}

QString ValueRow::tip() const {
    const trace::Value& value = m_content.value;
    return plainToolTip(value.path() + " (" + value.typeName() + ")\n" + value.text());
}

/// Of an open row, it is the parts that do.
bool ValueRow::standsOut() const {
    if (m_content.isPage || (isExpanded() && childCount() > 0)) return false;
    if (!m_hasChanged) m_hasChanged = m_values.hasJustChanged(m_content.value);
    return *m_hasChanged;
}

QVariant ValueRow::data(int column, int role) const {
    const Theme& theme = Theme::present();
    const bool isText = column == Text;
    switch (role) {
    case Qt::DisplayRole: return isText ? valueText() : name();
    case Qt::AccessibleTextRole: return isText ? valueText() : name() + ' ' + valueText();
    case Qt::AccessibleDescriptionRole: return standsOut() ? tr("Just changed") : QString();
    case Qt::ToolTipRole: return tip();
    case justChangedRole: return standsOut();
    case Qt::FontRole: {
        QFont font = codeFont(12);
        font.setBold(isText && standsOut());
        return font;
    }
    case Qt::ForegroundRole:
        if (!isText) return theme.text;
        if (standsOut()) return theme.accent;
        return isExpanded() || m_content.value.kind() == trace::Value::Kind::Unreadable
                   ? theme.muted
                   : theme.text;
    default: return {};
    }
}

} // namespace palanca

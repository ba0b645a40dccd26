#include "shell/classroom/ReadingView.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "kit/text/DiffView.h"
#include "kit/text/Prose.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace palanca {

ReadingView::ReadingView(QWidget* parent)
    : QWidget(parent), m_list(new QListWidget(this)),
      m_pages(withRole(new QStackedWidget(this), "pane")), m_diff(new DiffView(m_pages)),
      m_code(new CodeView(m_pages)), m_prose(new Prose(m_pages)) {
    m_list->setAccessibleName(tr("What to read"));
    m_list->setFixedWidth(zoomed(260));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_code->setReadOnly(true);
    m_pages->setContentsMargins(4, 4, 4, 4);
    m_pages->addWidget(m_diff);
    m_pages->addWidget(m_code);
    m_pages->addWidget(m_prose);
    setFocusProxy(m_list);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_pages, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &ReadingView::showItem);
}

void ReadingView::setItems(std::vector<Reading::Item> items) {
    m_list->clear();
    m_items = std::move(items);
    for (const Reading::Item& item : m_items) m_list->addItem(item.label);
    m_list->setCurrentRow(0);
}

void ReadingView::showItem(int index) {
    if (index < 0) return;
    const Reading::Item& item = m_items.at(std::size_t(index));
    if (item.comparedWith) {
        m_diff->compare(*item.comparedWith, item.text);
        m_pages->setCurrentWidget(m_diff);
    } else if (item.isMarkdown) {
        m_prose->showMarkdown(QString::fromStdString(item.text));
        m_pages->setCurrentWidget(m_prose);
    } else {
        m_code->setText(QString::fromStdString(item.text));
        m_pages->setCurrentWidget(m_code);
    }
    m_pages->currentWidget()->setAccessibleName(item.label);
}

} // namespace palanca

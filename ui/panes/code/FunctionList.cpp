#include "panes/code/FunctionList.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace palanca {

FunctionList::FunctionList(std::vector<DefinedFunction> functions, int line, QWidget* editor)
    : QWidget(editor, Qt::Popup), m_functions(std::move(functions)), m_search(new QLineEdit(this)),
      m_list(withRole(new QListWidget(this), "names")) {
    withRole(this, "popup");
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText(tr("Find a function"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setAccessibleName(tr("Functions"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    const QSize size = QSize(zoomed(340), zoomed(340)).boundedTo(editor->size());
    setGeometry({editor->mapToGlobal(QPoint((editor->width() - size.width()) / 2, 0)), size});

    narrow();
    for (int row = 0; const DefinedFunction& function : m_functions) {
        if (function.line <= line) m_list->setCurrentRow(row);
        row++;
    }
    m_search->setFocus();
    connect(m_search, &QLineEdit::textChanged, this, &FunctionList::narrow);
    connect(m_list, &QListWidget::itemClicked, this, &FunctionList::choose);
}

void FunctionList::narrow() {
    m_list->clear();
    const QString wanted = m_search->text().trimmed();
    int best = 0;
    for (const DefinedFunction& function : m_functions) {
        const QString name = QString::fromStdString(function.name);
        if (!name.contains(wanted, Qt::CaseInsensitive)) continue;
        if (name.size() == wanted.size()) best = m_list->count();
        auto* item = new QListWidgetItem(QString("%1  %2").arg(function.line, 4).arg(name), m_list);
        item->setData(Qt::UserRole, qulonglong(function.offset));
    }
    m_list->setCurrentRow(best);
}

void FunctionList::choose() {
    if (!m_list->currentItem()) return;
    const std::size_t offset = m_list->currentItem()->data(Qt::UserRole).toULongLong();
    close();
    emit chosen(offset);
}

/// These are the keys that the search field has no use for.
void FunctionList::keyPressEvent(QKeyEvent* event) {
    const auto move = [this](int rows) {
        m_list->setCurrentRow(
            std::min(std::max(m_list->currentRow() + rows, 0), m_list->count() - 1));
    };
    switch (event->key()) {
    case Qt::Key_Up: return move(-1);
    case Qt::Key_Down: return move(1);
    case Qt::Key_PageUp: return move(-10);
    case Qt::Key_PageDown: return move(10);
    case Qt::Key_Return:
    case Qt::Key_Enter: return choose();
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace palanca

#pragma once

#include "course/classroom/Reading.h"

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace palanca {

class CodeView;
class DiffView;
class Prose;

/// A list of texts, and the chosen one beside it. It builds nothing, and loads nothing.
class ReadingView : public QWidget {
    Q_OBJECT

public:
    explicit ReadingView(QWidget* parent);

    void setItems(std::vector<Reading::Item> items);

private:
    void showItem(int index);

    std::vector<Reading::Item> m_items;
    QListWidget* m_list;
    QStackedWidget* m_pages;
    DiffView* m_diff;
    CodeView* m_code;
    Prose* m_prose;
};

} // namespace palanca

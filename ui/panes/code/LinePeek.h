#pragma once

#include "panes/code/CodeEditor.h"

#include <QTimer>

namespace palanca {

/// While a slider rewrites a line that is scrolled out of sight, shows that line over the top of
/// the editor, so that the learner sees the edit and keeps their place. A click goes there.
class LinePeek : public QWidget {
    Q_OBJECT

public:
    LinePeek(SourceDocument& source, CodeEditor& editor);

    /// Empty while it is hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void onChange(const TextChange& change);

    SourceDocument& m_source;
    CodeEditor& m_editor;
    int m_line = 0;
    QString m_before, m_number, m_after;
    QTimer m_lingering;
};

} // namespace palanca

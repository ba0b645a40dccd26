#pragma once

#include <QWidget>

namespace palanca {

/// As much of a note as fits in one row, with its code in the editor's font.
class NoteLabel : public QWidget {
public:
    using QWidget::QWidget;

    void setNote(const QString& note);
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_note;
};

} // namespace palanca

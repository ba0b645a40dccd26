#pragma once

#include "course/marking/LineOrigins.h"
#include "course/marking/Marks.h"
#include "kit/text/CodeView.h"

#include <Qsci/qscistyle.h>

namespace palanca {

/// A learner's code, to be read: a teacher's comments lie under their lines, and the margin can
/// say where each line came from.
class CommentedCode : public CodeView {
    Q_OBJECT

public:
    explicit CommentedCode(QWidget* parent);

    /// With no comments and no origins.
    void setCode(const QString& source);
    void setOrigins(const std::vector<LineOrigin>& origins, const std::vector<GivenCode>& given);
    void setComments(std::vector<LineComment> comments);
    /// What the margin says about that line.
    QString originAt(int line) const { return m_origins.value(line - 1); }
    void goToLine(int line);

signals:
    /// Enter, or a double click.
    void lineChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyleNotes();
    void writeComments();

    std::vector<LineComment> m_comments;
    QStringList m_origins;
    int m_ownMarker;
    QsciStyle m_commentStyle;
    QsciStyle m_ownStyle;
    QsciStyle m_givenStyle;
};

} // namespace palanca

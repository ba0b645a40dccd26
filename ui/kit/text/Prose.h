#pragma once

#include <QTextBrowser>

#include <functional>

namespace palanca {

/// Markdown, set for reading. It has no HTML, loads nothing and follows no link by itself.
class Prose : public QTextBrowser {
    Q_OBJECT

public:
    explicit Prose(QWidget* parent);

    void showMarkdown(const QString& markdown);

    /// How far down the reader is, from 0 to 1.
    double place() const;
    void setPlace(double place);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    /// Selections of the stretches of text whose format passes the test, last first, so that each
    /// can be rewritten in turn.
    std::vector<QTextCursor>
    stretchesWhere(const std::function<bool(const QTextCharFormat&)>& test) const;
    static bool isInlineCode(const QTextCharFormat& format);

private:
    void styleBlocks();
    void styleStretches();
};

} // namespace palanca

#pragma once

#include "content/lesson/Diagram.h"

#include <QTextObjectInterface>

namespace palanca {

/// Draws the two things in a lesson that are not text: its buttons and its diagrams.
class PageObjects : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    enum Type { Button = QTextFormat::UserObject + 1, Diagram };

    /// Registers itself with the document.
    explicit PageObjects(QTextDocument* document);

    /// A button that is `on` has been tried, and offers to undo that.
    static QTextCharFormat button(const QString& link, const QString& label, bool on);
    static QString labelOf(const QTextFormat& button);
    static bool isOn(const QTextFormat& button);
    /// An invalid format if there is nothing to draw.
    static QTextCharFormat diagram(const palanca::Diagram& shown, const QString& description);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    static QString captionOf(const QTextFormat& button);
};

} // namespace palanca

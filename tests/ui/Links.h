#pragma once

#include "Desk.h"

#include <QScrollBar>

namespace palanca::test {

/// Scrolls the lesson to the character after the cursor, and gives its place in the viewport.
inline QPoint bringIntoSight(LessonText& text, const QTextCursor& cursor) {
    text.verticalScrollBar()->setValue(text.verticalScrollBar()->value() +
                                       text.cursorRect(cursor).top() - 40);
    return text.cursorRect(cursor).center() + QPoint(4, 0);
}

/// The first link of the lesson's page whose target starts so.
inline void clickLink(Desk& desk, const QString& link) {
    auto& text = desk.find<LessonText>();
    QTextCursor cursor(text.document());
    while (!cursor.charFormat().anchorHref().startsWith(link))
        QVERIFY2(cursor.movePosition(QTextCursor::NextCharacter), qPrintable(link));
    if (!cursor.atBlockStart()) cursor.movePosition(QTextCursor::PreviousCharacter);
    desk.click(*text.viewport(), bringIntoSight(text, cursor));
}

} // namespace palanca::test

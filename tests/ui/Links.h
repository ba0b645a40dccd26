#pragma once

#include "Desk.h"

#include <QScrollBar>

namespace palanca::test {

/// On the first link of the lesson's page that starts so.
inline void clickLink(Desk& desk, const QString& link) {
    auto& text = desk.find<LessonText>();
    QTextCursor cursor(text.document());
    while (!cursor.charFormat().anchorHref().startsWith(link))
        QVERIFY2(cursor.movePosition(QTextCursor::NextCharacter), qPrintable(link));
    if (!cursor.atBlockStart()) cursor.movePosition(QTextCursor::PreviousCharacter);
    text.verticalScrollBar()->setValue(text.verticalScrollBar()->value() +
                                       text.cursorRect(cursor).top() - 40);
    desk.click(*text.viewport(), text.cursorRect(cursor).center() + QPoint(4, 0));
}

} // namespace palanca::test

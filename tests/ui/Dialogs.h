#pragma once

#include "Desk.h"

#include <QApplication>
#include <QTimer>

namespace palanca::test {

/// Waits until a dialog of that type has the keyboard.
template <class Dialog> Dialog& activeDialog() {
    const auto shown = [] { return qobject_cast<Dialog*>(QApplication::activeWindow()); };
    if (!QTest::qWaitFor([&shown] { return shown() != nullptr; }, deskPatience))
        abandon(QString("No %1 became active").arg(Dialog::staticMetaObject.className()));
    return *shown();
}

/// A modal dialog runs a loop of its own, so the next one of that type is answered from inside it.
template <class Dialog> void whenShown(QObject& owner, std::function<void(Dialog&)> answer) {
    auto* poll = new QTimer(&owner);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        if (!dialog || !dialog->isActiveWindow()) return;
        poll->stop();
        answer(*dialog);
    });
    poll->start(20);
}

} // namespace palanca::test

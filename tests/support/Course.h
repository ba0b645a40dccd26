#pragma once

#include "course/classroom/HandIn.h"
#include "support/Disk.h"

#include <QTemporaryDir>

namespace palanca::test {

/// A teacher's small game, and a folder for what the class hands in. Its exercises are `faster`,
/// which wants PACE at 3, `slower`, which wants it at 0, and `back`, in which Left walks back.
class Course {
public:
    Course();

    QString game() const { return m_folder.filePath("paseo"); }
    QString handIns() const { return m_folder.filePath("3.º B"); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// `top` is on line 2, and `update` on line 7.
    static QByteArray source(int pace = 1, const QByteArray& update = {},
                             const QByteArray& top = {});
    static constexpr const char* walksBack = "if (input.left.held) game.x--;";

    static HandIn workOf(const QString& learner, const QByteArray& source);
    /// Returns the file's path.
    QString handIn(const HandIn& work) const;

private:
    QTemporaryDir m_folder;
};

/// Asks bubblewrap itself, so that a mistake in our use of it fails a test and skips none.
Failure whyNoSandbox();

} // namespace palanca::test

/// Some containers and kernels allow no user namespaces. CI must not pass without these tests.
#define PALANCA_NEEDS_SANDBOX()                                                                    \
    if (const palanca::Failure why = palanca::test::whyNoSandbox()) {                              \
        if (qEnvironmentVariableIsSet("CI")) QFAIL(qPrintable(why->message));                      \
        QSKIP(qPrintable(why->message));                                                           \
    }

#pragma once

#include <QJsonObject>
#include <QStringList>

namespace palanca::test {

/// What a call of the program left behind.
struct CommandOutcome {
    int status = -1; ///< -1 if it crashed or never ended
    QString out;
    QString err;

    QList<QJsonObject> jsonLines() const;
    /// A field of the one JSON object that it printed.
    QJsonValue operator[](const char* key) const;
};

/// Calls the real `palanca` as a script would, with no display.
CommandOutcome callPalanca(const QStringList& arguments, const QString& outputFile = {},
                           const QString& errorFile = {});

} // namespace palanca::test

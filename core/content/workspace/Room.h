#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace palanca {

/// What a teacher has set for everyone on a computer. docs/teachers.en.md gives the file's keys.
class Room {
    Q_DECLARE_TR_FUNCTIONS(Room)

public:
    /// palanca/room.json in the user's configuration folder, or else the system's; empty if none.
    static QString path();
    /// With no file, a room in which nothing is set.
    static Result<Room> read(const QString& path);

    /// The settings that a learner has until they choose their own.
    const QJsonObject& defaults() const { return m_defaults; }
    bool asksName() const { return m_defaults["askName"].toBool(); }

private:
    static Failure check(const QString& key, const QJsonValue& value);

    QJsonObject m_defaults;
};

} // namespace palanca

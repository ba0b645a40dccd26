#include "workspace/Moves.h"

#include <QStandardPaths>

namespace palanca {
namespace {

constexpr const char* movedTable = "moved";
constexpr const char* missedTable = "missedSince";

StoredObject readMoves() {
    StoredObject stored(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                        "/palanca/workspace.json");
    stored.load();
    return stored;
}

} // namespace

Moves::Moves() : m_stored(readMoves()) {}

QString Moves::destinationOf(const QString& home) const {
    return m_stored[movedTable][home].toString();
}

std::map<QString, QDateTime> Moves::missed() const {
    const QJsonObject table = m_stored[missedTable].toObject();
    std::map<QString, QDateTime> times;
    for (const QString& home : table.keys())
        times[home] = QDateTime::fromString(table[home].toString(), Qt::ISODate);
    return times;
}

void Moves::noteMoved(const QString& home, const QString& destination) {
    set(movedTable, home, destination);
    forgetMissed(home);
}

void Moves::noteMissed(const QString& home) {
    if (m_stored[missedTable][home].isString()) return;
    // A little early, since a file's time is coarser than the clock.
    set(missedTable, home, QDateTime::currentDateTimeUtc().addSecs(-1).toString(Qt::ISODate));
}

void Moves::forgetMissed(const QString& home) { set(missedTable, home, QJsonValue::Undefined); }

void Moves::set(const QString& table, const QString& home, const QJsonValue& value) {
    m_stored = readMoves(); // another window may have moved another home
    QJsonObject homes = m_stored[table].toObject();
    homes.insert(home, value);
    m_stored.store(table, homes);
}

} // namespace palanca

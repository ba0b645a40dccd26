#include "content/workspace/WorkspaceMoves.h"

#include "content/workspace/Layout.h"
#include "content/workspace/Renames.h"
#include "system/OperatingSystem.h"

#include <QFileInfo>

namespace palanca {
namespace {

constexpr const char* movedTable = "moved";
constexpr const char* missedTable = "missedSince";

/// Homes in a documents folder that has since been renamed get their new names.
QJsonObject withHomesRenamed(QJsonObject homes) {
    const QString workspace = QString("/") + layout::workspace;
    for (const QString& home : homes.keys()) {
        const QString former = home.left((home + '/').lastIndexOf(workspace + '/'));
        if (former == home || !renames::isVacated(former)) continue;
        const QString present = renames::usualWorkspace().chopped(workspace.size());
        const auto renamed = [&](const QString& path) {
            return path.startsWith(former + '/') ? present + path.mid(former.size()) : path;
        };
        if (!homes.contains(renamed(home)))
            homes.insert(renamed(home), renamed(homes.take(home).toString()));
    }
    return homes;
}

} // namespace

WorkspaceMoves::WorkspaceMoves() : m_stored(os::settingsFolder() + "/palanca/workspace.json") {
    m_stored.load();
    m_stored.change([](QJsonObject& stored) {
        for (const char* table : {movedTable, missedTable})
            stored.insert(table, withHomesRenamed(stored.value(table).toObject()));
    });
}

QString WorkspaceMoves::destinationOf(const QString& home) const {
    QString destination = m_stored[movedTable][home].toString();
    if (destination.isEmpty() || QFileInfo::exists(destination)) return destination;
    for (const QString& place : os::placesOnOtherSticks(destination))
        if (QFileInfo::exists(place + '/' + layout::settingsFile)) return place;
    return destination;
}

std::map<QString, QDateTime> WorkspaceMoves::missed() const {
    const QJsonObject table = m_stored[missedTable].toObject();
    std::map<QString, QDateTime> times;
    for (const QString& home : table.keys())
        times[home] = QDateTime::fromString(table[home].toString(), Qt::ISODate);
    return times;
}

void WorkspaceMoves::noteMoved(const QString& home, const QString& destination) {
    m_stored.set(movedTable, home, destination);
    forgetMissed(home);
}

void WorkspaceMoves::noteMissed(const QString& home) {
    if (m_stored[missedTable][home].isString()) return;
    // A little early, since a file's time is coarser than the clock.
    m_stored.set(missedTable, home,
                 QDateTime::currentDateTimeUtc().addSecs(-1).toString(Qt::ISODate));
}

void WorkspaceMoves::forgetMissed(const QString& home) {
    m_stored.set(missedTable, home, QJsonValue::Undefined);
}

} // namespace palanca

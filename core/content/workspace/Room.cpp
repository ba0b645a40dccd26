#include "content/workspace/Room.h"

#include "system/Json.h"
#include "system/Languages.h"
#include "system/Nearest.h"
#include "system/OperatingSystem.h"

#include <QFileInfo>

namespace palanca {

QString Room::path() {
    for (const QString& folder : os::settingsFolders())
        if (QString path = folder + "/palanca/room.json"; QFileInfo(path).isFile()) return path;
    return {};
}

Result<Room> Room::read(const QString& path) {
    constexpr int roomVersion = 1;
    Room room;
    if (path.isEmpty()) return room;
    const Result<QJsonObject> read = Json::read(path, roomVersion);
    if (!read) return read.error();
    room.m_defaults = *read;
    room.m_defaults.remove("version");
    for (const QString& key : room.m_defaults.keys())
        if (const Failure failure = check(key, room.m_defaults.value(key)))
            return Error{Json::placeOf(path, {key}) + ": " + failure->message};
    return room;
}

Failure Room::check(const QString& key, const QJsonValue& value) {
    const QStringList keys{"language", "muted", "autoBuild", "calm", "askName"};
    if (!keys.contains(key))
        return Error{tr("There is no setting “%1”. The nearest name is “%2”.")
                         .arg(excerptOf(key), nearestName(key, keys))};
    if (key == "language" && !languageFromCode(value.toString()))
        return Error{tr("“language” must be \"es\" or \"en\".")};
    if (key != "language" && !value.isBool())
        return Error{tr("“%1” must be true or false, with no quotes.").arg(key)};
    return std::nullopt;
}

} // namespace palanca

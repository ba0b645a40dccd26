#include "workspace/Workspace.h"

#include "base/Json.h"
#include "base/Names.h"
#include "workspace/Carrying.h"
#include "workspace/Layout.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace palanca {
namespace {

QString settingsIn(const QString& workspace) { return workspace + '/' + layout::settingsFile; }

StoredObject workspacePointer() {
    StoredObject pointer(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                         "/palanca/workspace.json");
    pointer.load();
    return pointer;
}

QString lastMovedTo(const QString& home) { return workspacePointer()["moved"][home].toString(); }

/// On a full disk it is forgotten when the window closes. An undefined value forgets it now.
void rememberOfHome(const QString& home, const QString& what, const QJsonValue& value) {
    StoredObject pointer = workspacePointer();
    QJsonObject homes = pointer[what].toObject();
    homes.insert(home, value);
    pointer.store(what, homes);
}

} // namespace

Workspace::Workspace(const QString& home, QObject* parent)
    : QObject(parent), m_home(QDir(home).absolutePath()), m_folder(placeOf(m_home)),
      m_settings(settingsIn(m_folder)), m_loadFailure(m_settings.load()),
      m_wasThere(ownerOf(m_folder).has_value()) {
    collectWorkDoneMeanwhile();
    const QString expected = lastMovedTo(m_home);
    if (expected.isEmpty() || expected == m_folder) return;
    // A little early, since a file's time is coarser than the clock.
    if (!workspacePointer()["missedSince"][m_home].isString())
        rememberOfHome(m_home, "missedSince",
                       QDateTime::currentDateTimeUtc().addSecs(-1).toString(Qt::ISODate));
    m_loadFailure = Error{
        tr("Your work is not in “%1”, where you left it. If it is on a USB stick, plug that in "
           "and start Palanca again. This is the older copy on this computer.")
            .arg(expected)};
}

/// The learner may have gone on in the older copy, on a day when they forgot their stick.
void Workspace::collectWorkDoneMeanwhile() {
    const QJsonObject missed = workspacePointer()["missedSince"].toObject();
    for (const QString& home : missed.keys()) {
        if (home == m_folder || placeOf(home) != m_folder) continue;
        const Result<int> arrived = carrying::carry(
            home, m_folder, QDateTime::fromString(missed[home].toString(), Qt::ISODate));
        if (!arrived) {
            m_loadFailure = arrived.error();
            continue;
        }
        rememberOfHome(home, "missedSince", QJsonValue::Undefined);
        if (*arrived > 0)
            m_loadFailure = Error{tr("What you did while this folder was missing has been added. "
                                     "If a game was in both places, look in File → History.")};
    }
}

QString Workspace::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + '/' +
           layout::workspace;
}

QString Workspace::placeOf(const QString& home) {
    const QString moved = lastMovedTo(QDir(home).absolutePath());
    // Two learners' sticks of one make are mounted at the same place.
    const std::optional<QString> owner = moved.isEmpty() ? std::nullopt : ownerOf(moved);
    const QString name = ownerOf(home).value_or("");
    return owner && (name.isEmpty() || name == *owner) ? moved : home;
}

std::optional<QString> Workspace::ownerOf(const QString& folder) {
    const QString path = settingsIn(folder);
    if (!QFile::exists(path)) return std::nullopt;
    // Of any version: work that a newer Palanca saved must not be taken for nobody's.
    const Result<QJsonObject> stored = Json::read(path, std::numeric_limits<int>::max());
    return stored ? stored->value(settings::learner.key).toString() : QString();
}

QString Workspace::ownFolder() const { return m_folder + '/' + layout::ownGames; }

QString Workspace::receivedFolder(const QString& learner) const {
    const QString all = m_folder + '/' + layout::receivedGames;
    return learner.isEmpty() ? all : all + '/' + asFileName(learner);
}

QString Workspace::folderOf(const GameFolder& game) const {
    if (game.isStock) return m_folder + '/' + layout::stockGames + '/' + game.id;
    // One in the workspace is known wherever that is moved.
    const QString root = QDir(m_folder).canonicalPath() + '/';
    const QString path = placeNow(game.path);
    const bool isInside = root.size() > 1 && path.startsWith(root);
    return m_folder + '/' + carrying::keptFolderOf(isInside ? path.mid(root.size()) : path);
}

QString Workspace::placeNow(const QString& gamePath) const {
    for (const QString& former : m_formerFolders)
        if (gamePath.startsWith(former + '/') &&
            layout::isInWholeGame(gamePath.mid(former.size() + 1)))
            return QDir(m_folder).canonicalPath() + gamePath.mid(former.size());
    return gamePath;
}

Failure Workspace::outOfReach() const {
    if (!m_wasThere || QFile::exists(settingsIn(m_folder))) return std::nullopt;
    return Error{tr("Your work cannot be saved, because “%1” is gone. If it is on a USB stick, "
                    "plug that in again.")
                     .arg(m_folder)};
}

Failure Workspace::moveTo(const QString& folder) {
    const QDir to(folder);
    if (const QString owner = ownerOf(folder).value_or("");
        !owner.isEmpty() && owner != get(settings::learner))
        return Error{tr("“%1” holds the work of %2. Choose another folder.").arg(folder, owner)};
    QTemporaryFile probe(to.filePath("probe"));
    if (!to.mkpath(".") || !probe.open() || !probe.putChar('.') || !probe.flush())
        return Error{tr("Nothing can be saved in “%1”.").arg(folder)};

    if (const Result<int> arrived = carrying::carry(m_folder, folder); !arrived)
        return arrived.error();
    m_formerFolders << (QDir(m_folder).exists() ? QDir(m_folder).canonicalPath() : m_folder);
    m_folder = to.absolutePath();
    rememberOfHome(m_home, "moved", m_folder);
    rememberOfHome(m_home, "missedSince", QJsonValue::Undefined);

    QJsonArray trusted;
    for (const QString& game : get(settings::trustedFolders)) trusted << placeNow(game);
    m_settings.hold(settings::trustedFolders.key, trusted);
    m_settings.hold(settings::lastGame.key, placeNow(get(settings::lastGame)));
    m_settings.hold(settings::learner.key, get(settings::learner));
    Failure failure = m_settings.moveTo(settingsIn(m_folder));
    m_wasThere = !failure;
    emit moved();
    return failure;
}

QStringList Workspace::get(ListSetting setting) const {
    QStringList texts;
    for (const auto& text : m_settings[setting.key].toArray()) texts << text.toString();
    return texts;
}

void Workspace::set(ListSetting setting, const QStringList& texts) {
    store(setting.key, QJsonArray::fromStringList(texts));
}

QJsonValue Workspace::value(const QString& key) const {
    const QJsonValue chosen = m_settings[key];
    return chosen.isUndefined() ? m_defaults[key] : chosen;
}

void Workspace::store(const QString& key, const QJsonValue& value) {
    if (m_settings[key] == value) return;
    keep(m_settings, key, value);
    emit settingChanged();
}

void Workspace::keep(StoredObject& file, const QString& key, const QJsonValue& value) {
    if (file[key] == value) return;
    Failure failure = outOfReach();
    if (failure)
        file.hold(key, value);
    else
        failure = file.store(key, value);
    if (failure) emit saveFailed(*failure);
}

} // namespace palanca

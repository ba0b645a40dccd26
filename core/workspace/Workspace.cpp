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

QString placeAfter(const Moves& moves, const QString& home) {
    const QString moved = moves.destinationOf(QDir(home).absolutePath());
    if (moved.isEmpty()) return home;
    // Two learners' sticks of one make are mounted at the same place.
    const std::optional<QString> owner = Workspace::ownerOf(moved);
    const QString name = Workspace::ownerOf(home).value_or("");
    return owner && (name.isEmpty() || name == *owner) ? moved : home;
}

} // namespace

Workspace::Workspace(const QString& home, QObject* parent)
    : QObject(parent), m_home(QDir(home).absolutePath()), m_folder(placeAfter(m_moves, m_home)),
      m_settings(settingsIn(m_folder)), m_loadFailure(m_settings.load()),
      m_wasThere(ownerOf(m_folder).has_value()) {
    collectWorkDoneMeanwhile();
    const QString expected = m_moves.destinationOf(m_home);
    if (expected.isEmpty() || expected == m_folder) return;
    m_moves.noteMissed(m_home);
    m_loadFailure = Error{
        tr("Your work is not in “%1”, where you left it. If it is on a USB stick, plug that in "
           "and start Palanca again. This is the older copy on this computer.")
            .arg(expected)};
}

/// The learner may have gone on in the older copy, on a day when they forgot their stick.
void Workspace::collectWorkDoneMeanwhile() {
    for (const auto& [home, since] : m_moves.missed()) {
        if (home == m_folder || placeAfter(m_moves, home) != m_folder) continue;
        const Result<int> arrived = carrying::carry(home, m_folder, since);
        if (!arrived) {
            m_loadFailure = arrived.error();
            continue;
        }
        m_moves.forgetMissed(home);
        if (*arrived > 0)
            m_loadFailure = Error{tr("What you did while this folder was missing has been added. "
                                     "If a game was in both places, look in File → History.")};
    }
}

QString Workspace::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + '/' +
           layout::workspace;
}

QString Workspace::placeOf(const QString& home) { return placeAfter(Moves(), home); }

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
    m_moves.noteMoved(m_home, m_folder);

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

#include "workspace/Workspace.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace palanca {
namespace {

constexpr qint64 largestFileToMove = 64 << 20; // more than any picture or sound that a game takes

StoredObject workspacePointer() {
    StoredObject pointer(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                         "/palanca/workspace.json");
    pointer.load();
    return pointer;
}

QString lastMovedTo(const QString& home) { return workspacePointer()["moved"][home].toString(); }

/// On a full disk the move holds only until the window closes.
void rememberMove(const QString& home, const QString& folder) {
    StoredObject pointer = workspacePointer();
    QJsonObject moved = pointer["moved"].toObject();
    moved[home] = folder;
    pointer.store("moved", moved);
}

} // namespace

Workspace::Workspace(const QString& home, QObject* parent)
    : QObject(parent), m_home(QDir(home).absolutePath()), m_folder(placeOf(m_home)),
      m_settings(m_folder + "/settings.json"), m_loadFailure(m_settings.load()) {
    const QString expected = lastMovedTo(m_home);
    if (!expected.isEmpty() && expected != m_folder)
        m_loadFailure = Error{
            tr("Your work is not in “%1”, where you left it. If it is on a USB stick, plug that in "
               "and start Palanca again. This is the older copy on this computer.")
                .arg(expected)};
}

QString Workspace::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Palanca";
}

QString Workspace::placeOf(const QString& home) {
    const QString moved = lastMovedTo(QDir(home).absolutePath());
    // Two learners' sticks of one make are mounted at the same place.
    const std::optional<QString> owner = moved.isEmpty() ? std::nullopt : ownerOf(moved);
    const QString name = ownerOf(home).value_or("");
    return owner && (name.isEmpty() || name == *owner) ? moved : home;
}

std::optional<QString> Workspace::ownerOf(const QString& folder) {
    const QString path = folder + "/settings.json";
    if (!QFile::exists(path)) return std::nullopt;
    const Result<QJsonObject> stored = Json::read(path, std::numeric_limits<int>::max());
    return stored ? stored->value(settings::learner.key).toString() : QString();
}

QString Workspace::folderOf(const GameFolder& game) const {
    if (game.isStock) return m_folder + "/games/" + game.id;
    // Two folders can have the same name. One in the workspace is known wherever that is moved.
    const QString root = QDir(m_folder).canonicalPath() + '/';
    const QString path =
        root.size() > 1 && game.path.startsWith(root) ? game.path.mid(root.size()) : game.path;
    const QByteArray place = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return m_folder + "/folders/" + QDir(game.path).dirName().left(40) + '-' +
           QString::fromLatin1(place.toHex().left(8));
}

Failure Workspace::moveTo(const QString& folder) {
    const QDir from(m_folder);
    const QDir to(folder);
    if (const QString owner = ownerOf(folder).value_or("");
        !owner.isEmpty() && owner != get(settings::learner))
        return Error{tr("“%1” holds the work of %2. Choose another folder.").arg(folder, owner)};
    QTemporaryFile probe(to.filePath("probe"));
    if (!to.mkpath(".") || !probe.open() || !probe.putChar('.') || !probe.flush())
        return Error{tr("Nothing can be saved in “%1”.").arg(folder)};

    QStringList names;
    for (const char* part : {"games", "own", "folders"})
        for (QDirIterator file(from.filePath(part), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            names << from.relativeFilePath(file.next());
    for (const QString& name : names) {
        const Result<QByteArray> bytes = Files::read(from.filePath(name), largestFileToMove);
        if (!bytes || to.exists(name)) continue;
        if (Failure failure = Files::write(to.filePath(name), *bytes)) return failure;
    }
    m_folder = to.absolutePath();
    rememberMove(m_home, m_folder);
    Failure failure = m_settings.moveTo(to.absoluteFilePath("settings.json"));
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
    if (const Failure failure = m_settings.store(key, value)) emit saveFailed(*failure);
    emit settingChanged();
}

} // namespace palanca

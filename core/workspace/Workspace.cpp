#include "workspace/Workspace.h"

#include "base/Files.h"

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

} // namespace

Workspace::Workspace(const QString& folder, QObject* parent)
    : QObject(parent), m_folder(QDir(folder).absolutePath()),
      m_settings(m_folder + "/settings.json"), m_loadFailure(m_settings.load()) {}

QString Workspace::usualFolder() {
    const QString chosen = workspacePointer()["folder"].toString();
    if (!chosen.isEmpty() && QFileInfo(chosen).isDir()) return chosen;
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Palanca";
}

QString Workspace::folderOf(const GameFolder& game) const {
    if (game.isStock) return m_folder + "/games/" + game.id;
    // Two folders can have the same name.
    const QByteArray place =
        QCryptographicHash::hash(game.path.toUtf8(), QCryptographicHash::Sha256);
    return m_folder + "/folders/" + QDir(game.path).dirName().left(40) + '-' +
           QString::fromLatin1(place.toHex().left(8));
}

Failure Workspace::moveTo(const QString& folder) {
    const QDir from(m_folder);
    const QDir to(folder);
    QTemporaryFile probe(to.filePath("probe"));
    if (!to.mkpath(".") || !probe.open() || !probe.putChar('.') || !probe.flush())
        return Error{tr("Nothing can be saved in “%1” either.").arg(folder)};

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
    workspacePointer().store("folder",
                             m_folder); // on a full disk it holds only until the window closes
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

void Workspace::store(const QString& key, const QJsonValue& value) {
    if (m_settings[key] == value) return;
    if (const Failure failure = m_settings.store(key, value)) emit saveFailed(*failure);
    emit settingChanged();
}

} // namespace palanca

#include "workspace/StoredObject.h"

#include "base/Json.h"

#include <QDateTime>
#include <QFile>

namespace palanca {
namespace {

constexpr int storedObjectVersion = 1;

} // namespace

Failure StoredObject::load() {
    if (!QFile::exists(m_path)) return std::nullopt;
    const Result<QJsonObject> read = Json::read(m_path, storedObjectVersion);
    if (read) {
        m_saved = *read;
        return std::nullopt;
    }
    QString aside = m_path + QDateTime::currentDateTimeUtc().toString(".yyyyMMdd-HHmmsszzz");
    while (QFile::exists(aside)) aside += '+';
    if (!QFile::rename(m_path, aside)) return read.error();
    return Error{read.error().message + ' ' + tr("It is kept as “%1”.").arg(aside)};
}

QJsonObject StoredObject::peek(const QString& path) {
    const Result<QJsonObject> read = Json::read(path, storedObjectVersion);
    return read ? *read : QJsonObject();
}

QJsonValue StoredObject::operator[](const QString& key) const {
    return (m_unsaved.contains(key) ? m_unsaved : m_saved).value(key);
}

Failure StoredObject::store(const QString& key, const QJsonValue& value) {
    if ((*this)[key] == value) return std::nullopt;
    m_unsaved[key] = value;
    return save();
}

Failure StoredObject::moveTo(QString path) {
    m_path = std::move(path);
    return save();
}

Failure StoredObject::save() {
    if (Failure unreadable = load(); unreadable && QFile::exists(m_path)) return unreadable;
    for (auto entry = m_unsaved.constBegin(); entry != m_unsaved.constEnd(); ++entry)
        m_saved[entry.key()] = entry.value();
    Failure failure = Json::write(m_path, storedObjectVersion, m_saved);
    if (!failure) m_unsaved = {};
    return failure;
}

} // namespace palanca

#include "content/workspace/StoredObject.h"

#include "system/Json.h"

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
        m_present = m_saved = *read;
        for (const Change& edit : m_changes) edit(m_present);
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

void StoredObject::change(Change edit) {
    edit(m_present);
    m_changes.push_back(std::move(edit));
}

void StoredObject::set(const QString& key, const QJsonValue& value) {
    change([key, value](QJsonObject& stored) { stored.insert(key, value); });
}

void StoredObject::set(const QString& table, const QString& key, const QJsonValue& value) {
    change([table, key, value](QJsonObject& stored) {
        QJsonObject entries = stored.value(table).toObject();
        entries.insert(key, value);
        stored.insert(table, entries);
    });
}

bool StoredObject::isSaved() const {
    return m_changes.empty() && (m_saved.isEmpty() || QFile::exists(m_path));
}

Failure StoredObject::save() {
    if (Failure unreadable = load(); unreadable && QFile::exists(m_path)) return unreadable;
    if (Failure failure = Json::write(m_path, storedObjectVersion, m_present)) return failure;
    m_saved = m_present;
    m_changes.clear();
    return std::nullopt;
}

} // namespace palanca

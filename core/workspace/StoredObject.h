#pragma once

#include "base/Result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace palanca {

/// A small JSON file of the learner's. Keys that this version does not know are kept, and so are
/// those that a second window wrote.
class StoredObject {
    Q_DECLARE_TR_FUNCTIONS(StoredObject)

public:
    explicit StoredObject(QString path) : m_path(std::move(path)) {}

    /// A file that cannot be understood is put aside under another name, never overwritten.
    Failure load();
    /// Empty if it cannot be understood, and then the file is left as it is.
    static QJsonObject peek(const QString& path);
    QJsonValue operator[](const QString& key) const;

    /// Holds in memory even if it cannot be saved.
    Failure store(const QString& key, const QJsonValue& value);
    /// In memory only, until the next save.
    void hold(const QString& key, const QJsonValue& value) { m_unsaved[key] = value; }
    Failure moveTo(QString path);

private:
    Failure save();

    QString m_path;
    QJsonObject m_saved;
    QJsonObject m_unsaved;
};

} // namespace palanca

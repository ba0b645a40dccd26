#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <vector>

namespace palanca {

/// A small JSON file of the learner's. Changes are made to whatever the file holds when they are
/// saved, so keys that this version does not know are kept, and so is what a second window wrote.
class StoredObject {
    Q_DECLARE_TR_FUNCTIONS(StoredObject)

public:
    using Change = std::function<void(QJsonObject&)>;

    explicit StoredObject(QString path) : m_path(std::move(path)) {}

    /// A file that cannot be understood is put aside under another name, never overwritten.
    Failure load();
    /// Empty if it cannot be understood, and then the file is left as it is.
    static QJsonObject peek(const QString& path);
    const QJsonObject& values() const { return m_present; }
    QJsonValue operator[](const QString& key) const { return m_present.value(key); }

    /// These three hold in memory until a save succeeds.
    void change(Change edit);
    void set(const QString& key, const QJsonValue& value);
    /// One entry of the object under `table`. An undefined value takes it out.
    void set(const QString& table, const QString& key, const QJsonValue& value);

    /// Not while it has changes, nor after its file was deleted.
    bool isSaved() const;
    Failure save();

private:
    QString m_path;
    QJsonObject m_saved;
    std::vector<Change> m_changes;
    QJsonObject m_present; ///< what was saved, with the changes
};

} // namespace palanca

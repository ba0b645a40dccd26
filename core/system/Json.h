#pragma once

#include "system/Result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace palanca {

/// The JSON files that Palanca reads and stores. Each is an object with a "version".
class Json {
    Q_DECLARE_TR_FUNCTIONS(Json)

public:
    /// A file with no version is version 1; one newer than `newestVersion` is refused.
    static Result<QJsonObject> read(const QString& path, int newestVersion);
    static Failure write(const QString& path, int version, QJsonObject object);

    /// “path, line 7”: where the last of these keys or texts is written, each after the one before.
    static QString placeOf(const QString& path, const QStringList& keys);

private:
    static QString explain(const QString& path, const QByteArray& read);
};

} // namespace palanca

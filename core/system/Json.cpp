#include "system/Json.h"

#include "system/Files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace palanca {

Result<QJsonObject> Json::read(const QString& path, int newestVersion) {
    const Result<std::string> text = Files::readText(path);
    if (!text) return text.error();
    const QByteArray bytes = QByteArray::fromStdString(*text);
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &problem);
    if (!document.isObject()) return Error{explain(path, bytes.left(problem.offset))};
    const QJsonValue version = document["version"];
    if (!version.isUndefined() && version.toInt() < 1)
        return Error{
            tr("%1: “version” must be a whole number from 1 up.").arg(placeOf(path, {"version"}))};
    if (version.toInt() > newestVersion)
        return Error{
            tr("“%1” was written for a newer Palanca. Update Palanca to open it.").arg(path)};
    return document.object();
}

/// `read` ends with the character at which the parser gave up.
QString Json::explain(const QString& path, const QByteArray& read) {
    const QString line = QString::number(read.count('\n') + 1);
    const QByteArray dense = read.simplified().replace(" ", "");
    if (dense.endsWith(",}") || dense.endsWith(",]"))
        return tr("%1, line %2: JSON allows no comma before a closing bracket.").arg(path, line);
    return tr("%1, line %2: this is not a valid JSON object.").arg(path, line);
}

QString Json::placeOf(const QString& path, const QStringList& keys) {
    const Result<std::string> read = Files::readText(path);
    const QString text = read ? QString::fromStdString(*read) : QString();
    qsizetype at = 0;
    for (const QString& key : keys) {
        const QString quoted = '"' + QRegularExpression::escape(key) + '"';
        const qsizetype asKey = text.indexOf(QRegularExpression(quoted + R"(\s*:)"), at);
        at = std::max(at, asKey >= 0 ? asKey : text.indexOf(QRegularExpression(quoted), at));
    }
    return tr("%1, line %2").arg(path, QString::number(text.left(at).count('\n') + 1));
}

Failure Json::write(const QString& path, int version, QJsonObject object) {
    object["version"] = version;
    return Files::write(path, QJsonDocument(object).toJson());
}

} // namespace palanca

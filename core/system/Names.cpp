#include "system/Names.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace palanca {
namespace {

constexpr int longestPortableName = 100;
constexpr int mostPortableNameBytes = 200; // of 255, since saving and the attic add to a name
constexpr int longestPortablePath = 160;   // Windows has 260 for this and the folders above it

/// Where the suffix starts, or the end if there is none.
qsizetype suffixPlace(const QString& name) {
    static const QRegularExpression suffix(R"((?<=[^/])\.[A-Za-z0-9]{1,8}\z)");
    const qsizetype place = name.indexOf(suffix);
    return place < 0 ? name.size() : place;
}

/// Cuts before the suffix, which tells what the file is, and puts `mark` there.
QString fittedName(const QString& name, const QString& mark = {}) {
    const QString ending = mark + name.mid(suffixPlace(name));
    QString stem = name.left(suffixPlace(name));
    while (stem.size() + ending.size() > longestPortableName ||
           (stem + ending).toUtf8().size() > mostPortableNameBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    return stem + ending;
}

/// To Windows, CON and con.png are a device.
QString withoutDeviceName(QString name) {
    static const QRegularExpression device(
        R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³])(?= *(\.|\z)))",
        QRegularExpression::CaseInsensitiveOption);
    return name.replace(device, "\\1_");
}

} // namespace

QString asFileName(const QString& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-]+)");
    const QString plain = QString(name).replace(unsafe, " ").left(60).simplified();
    return plain.isEmpty() ? "_" : withoutDeviceName(plain);
}

QString portableName(const QString& name) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\p{Cc}])");
    static const QRegularExpression atAnEnd(R"(^[. ]|[. ]\z|^\z)");
    // ZIP programs and macOS join or split a letter and its accent as they please.
    QString fit = QString::fromUtf8(name.toUtf8()).normalized(QString::NormalizationForm_C);
    fit = fittedName(fit.replace(forbidden, "_")).replace(atAnEnd, "_");
    return fittedName(withoutDeviceName(fit)).replace(atAnEnd, "_");
}

QString portablePath(const QString& path) {
    QStringList parts = path.split('/');
    for (QString& part : parts) part = portableName(part);
    while (parts.join('/').size() > longestPortablePath) parts.removeFirst();
    return parts.join('/');
}

QString distinctPath(const QString& path) {
    const QByteArray sum = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    // With no folder, since the name of one may be what is taken.
    return fittedName(portableName(path.section('/', -1)), '~' + QString(sum.toHex().left(8)));
}

bool hasSuffix(const QString& name, const QString& suffix) {
    return name.endsWith('.' + suffix, Qt::CaseInsensitive);
}

QString numberedName(const QString& name, QChar separator, int number) {
    return number == 1 ? name : name + separator + QString::number(number);
}

} // namespace palanca

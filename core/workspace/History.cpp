#include "workspace/History.h"

#include "base/Files.h"

#include <QDir>

namespace palanca {
namespace {

constexpr int mostWorkedVersions = 200;
constexpr const char* versionTimeFormat = "yyyyMMdd-HHmmss-zzz";
const std::array<QString, 4> reasonNames = {"worked", "replaced", "elsewhere", "passed"};

qint64 minuteOf(const QDateTime& time) { return time.toSecsSinceEpoch() / 60; }

} // namespace

std::vector<History::Version> History::versions() const {
    std::vector<Version> found;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.cpp"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString stamp = file.baseName();
        const QDateTime time(QDate::fromString(stamp.left(8), "yyyyMMdd"),
                             QTime::fromString(stamp.mid(9), "HHmmss-zzz"), Qt::UTC);
        const auto* const reason =
            std::ranges::find(reasonNames, file.fileName().section('.', 1, 1));
        if (time.isValid() && reason != reasonNames.end())
            found.push_back({file.filePath(), time, Reason(reason - reasonNames.begin())});
    }
    return found;
}

Failure History::keep(QByteArrayView source, Reason reason, QDateTime time) const {
    const std::vector<Version> earlier = versions();
    if (!earlier.empty()) {
        const Result<QByteArray> newest = Files::read(earlier.front().path);
        if (newest && *newest == source && earlier.front().reason == reason) return std::nullopt;
        time = std::max(time, earlier.front().time.addMSecs(1)); // a clock can be set back
    }
    const QString name =
        time.toUTC().toString(versionTimeFormat) + '.' + reasonNames.at(int(reason)) + ".cpp";
    if (Failure failure = Files::write(m_folder + '/' + name, source)) return failure;

    int worked = 1;
    for (const Version& version : earlier)
        if (reason == Reason::Worked && version.reason == Reason::Worked &&
            (minuteOf(version.time) == minuteOf(time) || ++worked > mostWorkedVersions))
            QFile::remove(version.path);
    return std::nullopt;
}

} // namespace palanca

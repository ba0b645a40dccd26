#include "course/marking/MarkBook.h"

#include "content/workspace/Layout.h"
#include "system/Json.h"

#include <QDir>

namespace palanca {
namespace {

constexpr int markBookVersion = 1;

QString comparableKey(const QString& key) {
    return key.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

bool PupilId::isSameAs(const PupilId& other) const {
    if (comparableKey(key) != comparableKey(other.key)) return false;
    if (traces.isEmpty() || other.traces.isEmpty())
        return std::ranges::find_first_of(places, other.places) != places.end();
    return std::ranges::find_first_of(traces, other.traces) != traces.end();
}

MarkBook MarkBook::read(const QString& workspaceFolder) {
    MarkBook book;
    const QDir folder(workspaceFolder + '/' + layout::marking);
    // Newest first: merging two workspaces leaves the older of two files beside the newer.
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Time)) {
        const Result<QJsonObject> read = Json::read(folder.filePath(name), markBookVersion);
        if (!read) {
            book.unread.push_back(read.error());
            continue;
        }
        const QJsonObject& json = *read;
        if (json.contains("learner"))
            book.entries.push_back(
                {name,
                 {json["learner"].toString(), json["traces"].toVariant().toStringList(),
                  json["places"].toVariant().toStringList()},
                 Marks::fromJson(json["games"].toArray())});
        if (name != rubricsFile) continue;
        const QJsonObject settled = json["byAssignment"].toObject();
        for (const QString& id : settled.keys())
            book.rubrics[id] = Rubric::fromJson(settled[id].toArray());
        if (json.contains("latest")) book.latestRubric = Rubric::fromJson(json["latest"].toArray());
    }
    return book;
}

Marks MarkBook::marksOf(const PupilId& pupil) const {
    const std::size_t index = indexOf(pupil);
    return index < entries.size() ? entries[index].marks : Marks();
}

std::size_t MarkBook::indexOf(const PupilId& pupil) const {
    const auto found = std::ranges::find_if(
        entries, [&pupil](const Entry& entry) { return entry.pupil.isSameAs(pupil); });
    return std::size_t(found - entries.begin());
}

Rubric MarkBook::rubricFor(const QString& setWorkId) const {
    if (const auto own = rubrics.find(setWorkId); own != rubrics.end()) return own->second;
    return latestRubric ? *latestRubric : Rubric::usual();
}

} // namespace palanca

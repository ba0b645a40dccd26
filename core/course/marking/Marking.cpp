#include "course/marking/Marking.h"

#include "content/workspace/Layout.h"
#include "system/Names.h"

#include <QUuid>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds marksSaveDelay{400}; // waiting for the disk at each key is felt

/// Two workspaces may be merged, so a number that is free in this one would not do.
QString newMarksFileName(const PupilId& pupil) {
    return asFileName(pupil.key) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8) +
           ".json";
}

} // namespace

Marking::Marking(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_book(MarkBook::read(workspace.folder())) {
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &Marking::save);
    // Queued, so that what was waiting to be saved has reached the new folder.
    connect(
        &workspace, &Workspace::moved, this,
        [this] {
            m_book = MarkBook::read(m_workspace.folder());
            emit changed();
        },
        Qt::QueuedConnection);
}

Marking::~Marking() { save(); }

void Marking::setMarks(const PupilId& pupil, const GameMarks& marks, const QString& formerFolder) {
    const std::size_t index = m_book.indexOf(pupil);
    if (index == m_book.entries.size()) m_book.entries.push_back({newMarksFileName(pupil), pupil});
    MarkBook::Entry& entry = m_book.entries[index];
    entry.pupil.traces << pupil.traces;
    entry.pupil.traces.removeDuplicates();
    entry.pupil.places << pupil.places;
    entry.pupil.places.removeDuplicates();
    entry.marks.put(marks, formerFolder);

    changing(entry.file).change([who = entry.pupil, marks, formerFolder](QJsonObject& stored) {
        Marks all = Marks::fromJson(stored["games"].toArray());
        all.put(marks, formerFolder);
        stored["games"] = all.toJson();
        stored["learner"] = who.key;
        stored["traces"] = QJsonArray::fromStringList(who.traces);
        stored["places"] = QJsonArray::fromStringList(who.places);
    });
    emit changed();
}

void Marking::setRubric(const QString& setWorkId, const Rubric& rubric) {
    m_book.latestRubric = m_book.rubrics[setWorkId] = rubric;
    StoredObject& stored = changing(MarkBook::rubricsFile);
    stored.set("byAssignment", setWorkId, rubric.toJson());
    stored.set("latest", rubric.toJson());
    emit changed();
}

void Marking::settleRubric(const QString& setWorkId) {
    if (m_book.rubrics.contains(setWorkId)) return;
    const Rubric rubric = m_book.rubricFor(setWorkId);
    m_book.rubrics[setWorkId] = rubric;
    changing(MarkBook::rubricsFile).set("byAssignment", setWorkId, rubric.toJson());
}

void Marking::save() {
    m_saveTimer.stop();
    for (const auto& waiting : std::exchange(m_unsaved, {})) m_workspace.keep(waiting.second);
}

StoredObject& Marking::changing(const QString& file) {
    std::shared_ptr<StoredObject>& object = m_unsaved[file];
    if (!object) {
        object =
            m_workspace.storedObject(m_workspace.folder() + '/' + layout::marking + '/' + file);
        object->load(); // a move takes along what is in memory, so that must be all of it
    }
    if (!m_saveTimer.isActive()) m_saveTimer.start(marksSaveDelay);
    return *object;
}

} // namespace palanca

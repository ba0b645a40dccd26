#pragma once

#include "content/workspace/Workspace.h"
#include "course/marking/MarkBook.h"

#include <QTimer>

namespace palanca {

/// Changes a teacher's mark book, and saves each change within half a second.
class Marking : public QObject {
    Q_OBJECT

public:
    explicit Marking(Workspace& workspace, QObject* parent = nullptr);
    ~Marking() override;

    const MarkBook& book() const { return m_book; }
    Workspace& workspace() { return m_workspace; }

    /// As Marks::put().
    void setMarks(const PupilId& pupil, const GameMarks& marks, const QString& formerFolder);
    void setRubric(const QString& setWorkId, const Rubric& rubric);
    /// From now on that assignment keeps the rubric that it has, whatever another one's becomes.
    void settleRubric(const QString& setWorkId);
    /// Does not wait for the half second.
    void save();

signals:
    void changed();

private:
    StoredObject& changing(const QString& file);

    Workspace& m_workspace;
    MarkBook m_book;
    std::map<QString, std::shared_ptr<StoredObject>> m_unsaved;
    QTimer m_saveTimer;
};

} // namespace palanca

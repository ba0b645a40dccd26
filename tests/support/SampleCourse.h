#pragma once

#include "content/game/CourseFolder.h"
#include "support/Disk.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace palanca::test {

/// A copy of samples/course-v1, a teacher's course whose first chapter has every kind of task.
class SampleCourse {
public:
    SampleCourse() {
        const QDir sample(samplePath("course-v1"));
        for (QDirIterator file(sample.path(), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString from = file.next();
            writeFile(path(sample.relativeFilePath(from)), readFile(from));
        }
    }

    QString path(const QString& name = {}) const { return m_folder.filePath("Mi curso/" + name); }
    GameFolder chapter(const QString& name = "dot") const {
        return orAbandon(GameFolder::open(path(name)));
    }
    void change(const QString& name, const QByteArray& old, const QByteArray& fresh) const {
        QByteArray text = readFile(path(name));
        if (!text.contains(old)) abandon(name + " has no " + old);
        writeFile(path(name), text.replace(old, fresh));
    }

private:
    QTemporaryDir m_folder;
};

} // namespace palanca::test

#pragma once

#include "course/classroom/GradeBook.h"
#include "course/marking/Marking.h"
#include "system/Background.h"

namespace palanca {

/// Asks for a folder, and writes each learner's marks there in the background. It deletes itself.
class ReturnWriter : public QObject {
    Q_OBJECT

public:
    ReturnWriter(const Marking& marking, const GradeBook& book, QWidget* parent);

signals:
    void said(const QString& text);

private:
    Background m_background;
};

} // namespace palanca

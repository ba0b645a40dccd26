#include "shell/marking/ReturnWriter.h"

#include "course/sending/Returning.h"
#include "shell/marking/FileChooser.h"

namespace palanca {

ReturnWriter::ReturnWriter(const Marking& marking, const GradeBook& book, QWidget* parent)
    : QObject(parent) {
    const auto write = [this, book, marks = marking.book()](const QString& folder) {
        emit said(tr("Writing a file for each learner…"));
        m_background.run([book, marks, folder] { return Returning::writeAll(book, marks, folder); },
                         [this](const QString& outcome) {
                             emit said(outcome);
                             deleteLater();
                         });
    };
    QFileDialog* chooser =
        fileChooser(parent, tr("Choose a folder for the learners' files"), {}, write);
    connect(chooser, &QDialog::rejected, this, &QObject::deleteLater);
    chooser->open();
}

} // namespace palanca

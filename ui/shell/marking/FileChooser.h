#pragma once

#include <QFileDialog>
#include <QStandardPaths>

#include <functional>

namespace palanca {

/// Opens among the user's documents, and deletes itself. With no filter it asks for a folder.
inline QFileDialog* fileChooser(QWidget* parent, const QString& title, const QString& filter,
                                const std::function<void(const QString&)>& use) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, title,
                                   QDir(documents).exists() ? documents : QDir::homePath(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(filter.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use, Qt::QueuedConnection);
    return dialog;
}

} // namespace palanca

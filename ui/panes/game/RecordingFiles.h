#pragma once

#include "studio/OpenGame.h"

#include <QFileDialog>

namespace palanca {

class Actions;
class NoticeBar;

/// Saves the run in view to a file that the learner picks, and opens one.
class RecordingFiles : public QObject {
    Q_OBJECT

public:
    RecordingFiles(OpenGame& game, Actions& actions, NoticeBar& notices, QString folder,
                   QWidget* parent);

private:
    void choose(QFileDialog::AcceptMode mode);
    void save(const QString& path);
    void open(const QString& path);
    void tell(const QString& text);

    OpenGame& m_game;
    NoticeBar& m_notices;
    QString m_folder;
    QWidget* m_window;
};

} // namespace palanca

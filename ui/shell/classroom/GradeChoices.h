#pragma once

#include "course/classroom/Scope.h"

#include <QWidget>

class QPushButton;

namespace palanca {

/// The buttons with which a teacher chooses a class's download, and what to grade it by.
class GradeChoices : public QWidget {
    Q_OBJECT

public:
    explicit GradeChoices(QWidget* parent);

    const QString& download() const { return m_download; }
    const Scope& scope() const { return m_scope; }
    /// The folder that the download is, or lies in.
    QString folder() const;

signals:
    void changed();
    void refused(const QString& why);

private:
    void retranslate();
    void fillScopeMenu();
    /// With no filter, it asks for a folder.
    void ask(const QString& title, const QString& filter,
             void (GradeChoices::*use)(const QString&));
    void useDownload(const QString& path);
    void useGame(const QString& folder);
    void useAssignment(const QString& path);
    void useScope(Scope scope);

    QString m_download;
    Scope m_scope;
    QPushButton* m_chooseZip;
    QPushButton* m_chooseFolder;
    QPushButton* m_chooseScope;
};

} // namespace palanca

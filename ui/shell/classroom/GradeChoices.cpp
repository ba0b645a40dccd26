#include "shell/classroom/GradeChoices.h"

#include "course/sending/SetWorkFile.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>

namespace palanca {
namespace {

constexpr int longestScopeOnButton = 30;

} // namespace

GradeChoices::GradeChoices(QWidget* parent)
    : QWidget(parent), m_chooseZip(new QPushButton(this)), m_chooseFolder(new QPushButton(this)),
      m_chooseScope(new QPushButton(this)) {
    m_chooseZip->setObjectName("zip");
    m_chooseFolder->setObjectName("folder");
    m_chooseScope->setObjectName("scope");
    m_chooseScope->setMenu(new QMenu(m_chooseScope));
    setFocusProxy(m_chooseZip);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QPushButton* button : {m_chooseZip, m_chooseFolder, m_chooseScope})
        layout->addWidget(button);

    connect(m_chooseZip, &QPushButton::clicked, this, [this] {
        ask(tr("Choose the ZIP with the hand-ins"), tr("ZIP files (*.zip)"),
            &GradeChoices::useDownload);
    });
    connect(m_chooseFolder, &QPushButton::clicked, this, [this] {
        ask(tr("Choose the folder with the hand-ins"), {}, &GradeChoices::useDownload);
    });
    fillScopeMenu();
    followLanguage(this, [this] { retranslate(); });
}

void GradeChoices::fillScopeMenu() {
    const auto offer = [this](const char* name, const char* text, std::function<void()> choose) {
        QAction* action = m_chooseScope->menu()->addAction(QString(), this, std::move(choose));
        action->setObjectName(name);
        followLanguage(this, [action, text] { action->setText(tr(text)); });
    };
    offer("named", QT_TR_NOOP("The assignment that the hand-ins name, if any"),
          [this] { useScope({}); });
    offer("everything", QT_TR_NOOP("Every chapter and stock game"),
          [this] { useScope({.isEverything = true}); });
    offer("assignment", QT_TR_NOOP("An assignment's file…"), [this] {
        ask(tr("Choose the assignment"), tr("Assignments (*.%1)").arg(SetWork::suffix),
            &GradeChoices::useAssignment);
    });
    offer("game", QT_TR_NOOP("My own game's exercises…"), [this] {
        ask(tr("Choose the game that has your exercises"), {}, &GradeChoices::useGame);
    });
}

void GradeChoices::retranslate() {
    m_chooseZip->setText(tr("Choose a ZIP…"));
    m_chooseFolder->setText(tr("Choose a folder…"));
    QString chosen = m_scope.isEverything ? tr("everything") : QString();
    if (m_scope.work) chosen = m_scope.work->title;
    if (!m_scope.judges.empty()) chosen = m_scope.judges.front().game().title.in(presentLanguage());
    chosen = asPlainLine(chosen, longestScopeOnButton).replace('&', "&&");
    m_chooseScope->setText(chosen.isEmpty() ? tr("Grade by") : tr("Grade by: %1").arg(chosen));
}

QString GradeChoices::folder() const {
    const QFileInfo place(m_download);
    if (!m_download.isEmpty()) return place.isDir() ? m_download : place.path();
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    return QFileInfo(downloads).isDir() ? downloads : QDir::homePath();
}

void GradeChoices::ask(const QString& title, const QString& filter,
                       void (GradeChoices::*use)(const QString&)) {
    auto* dialog = new QFileDialog(window(), title, folder(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(filter.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void GradeChoices::useDownload(const QString& path) {
    m_download = path;
    emit changed();
}

void GradeChoices::useGame(const QString& folder) {
    const Result<GameFolder> game = GameFolder::open(folder);
    const Result<Judge> judge = game ? Judge::of(*game) : game.error();
    judge ? useScope({.judges = {*judge}}) : emit refused(judge.error().message);
}

void GradeChoices::useAssignment(const QString& path) {
    const Result<SetWork> work = SetWorkFile::read(path);
    work ? useScope({.work = *work}) : emit refused(work.error().message);
}

void GradeChoices::useScope(Scope scope) {
    m_scope = std::move(scope);
    retranslate();
    emit changed();
}

} // namespace palanca

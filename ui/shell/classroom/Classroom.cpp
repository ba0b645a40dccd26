#include "shell/classroom/Classroom.h"

#include "content/workspace/Consent.h"
#include "course/classroom/BuildWarnings.h"
#include "course/classroom/Packing.h"
#include "course/classroom/Reading.h"
#include "course/classroom/Unpacking.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "kit/look/Widgets.h"
#include "shell/classroom/ConsentDialog.h"
#include "shell/classroom/GradeDialog.h"
#include "shell/classroom/HandInDialog.h"
#include "shell/history/WorkKeeper.h"
#include "system/Names.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QStandardPaths>

namespace palanca {
namespace {

constexpr const char* handInTopic = "hand-in";
constexpr const char* gradingTopic = "grading";

QFileDialog* handInChooser(QWidget* window, const QString& title) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog =
        new QFileDialog(window, title, QDir(documents).exists() ? documents : QDir::homePath(),
                        Classroom::tr("Hand-ins (*.palanca *.zip)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

template <class Game> QString titlesOfGames(const std::vector<Game>& games) {
    QStringList titles;
    for (const Game& game : games) titles << game.title.in(presentLanguage());
    return titles.join(", ");
}

} // namespace

Classroom::Classroom(Workspace& workspace, Actions& actions, NoticeBar& notices, WorkKeeper& keeper,
                     QWidget* window)
    : QObject(window), m_workspace(workspace), m_notices(notices), m_keeper(keeper),
      m_window(window) {
    connect(actions.handIn, &QAction::triggered, this, [this] {
        if (!packWork()) return; // before the learner is asked for anything
        m_workspace.get(settings::learner).trimmed().isEmpty() ? askForName() : buildWork();
    });
    connect(actions.openHandIn, &QAction::triggered, this, &Classroom::chooseHandIn);
    connect(actions.grade, &QAction::triggered, this, &Classroom::showGrades);
}

/// Queued, since at the start the window itself is not on the screen yet.
void Classroom::askAbout(const GameFolder& folder) {
    // At the start, the game that was named comes before the one that was open last.
    if (std::exchange(m_isAsking, true)) return;
    const auto ask = [this, folder] {
        auto* dialog = new ConsentDialog({.learner = {}, .games = {Reading::ofFolder(folder)}},
                                         folder.path, {}, m_window);
        if (consent::isOutdated(m_workspace, folder)) dialog->sayThatItChanged();
        if (SourceFile::offersChoiceOfPlace(m_workspace, folder) &&
            !SourceFile::isEditedInPlace(m_workspace, folder))
            dialog->sayThatItIsCopied();
        connect(dialog, &QDialog::finished, this, [this] { m_isAsking = false; });
        connect(dialog, &ConsentDialog::runAgreed, this,
                [this, folder](const HandIn&, const HandedGame& shown) {
                    consent::give(m_workspace, folder, consent::fingerprintOf(shown.files));
                    emit gameAgreed(folder);
                });
        dialog->open();
    };
    QMetaObject::invokeMethod(this, ask, Qt::QueuedConnection);
}

void Classroom::askForName() {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Hand in"));
    dialog->setLabelText(tr("Your name, as your teacher knows it:"));
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this](const QString& name) {
            if (name.trimmed().isEmpty())
                return m_notices.post(
                    {tr("Nothing was saved: a hand-in needs your name."), handInTopic});
            m_workspace.set(settings::learner, name.simplified().left(HandIn::longestName));
            buildWork();
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Classroom::buildWork() {
    const std::optional<HandIn> packed = packWork();
    if (!packed || m_building) return;
    m_notices.post({tr("Checking that your games build…"), handInTopic});
    m_building = new BuildWarnings(packed->games, presentLanguage(), this);
    connect(m_building, &BuildWarnings::finished, this, [this](const QStringList& warnings) {
        m_building->deleteLater();
        m_notices.withdraw(handInTopic);
        // Afresh, since the learner may have typed meanwhile.
        if (const std::optional<HandIn> work = packWork()) listWork(*work, warnings);
    });
}

void Classroom::listWork(const HandIn& work, const QStringList& warnings) {
    QStringList leftOut;
    for (const GameFolder& game : Packing::gamesOf(m_workspace))
        if (!game.isStock && !Packing::hasWorkOn(m_workspace, game))
            leftOut << game.title.in(presentLanguage());
    auto* dialog = new HandInDialog(work, warnings, leftOut, m_window);
    connect(
        dialog, &QDialog::accepted, this, [this, work] { chooseWhereToHandIn(work); },
        Qt::QueuedConnection);
    dialog->open();
}

void Classroom::chooseWhereToHandIn(const HandIn& work) {
    QFileDialog* dialog = handInChooser(m_window, tr("Hand in"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(HandIn::suffix);
    dialog->selectFile(asFileName(m_workspace.get(settings::learner)) + '.' + HandIn::suffix);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, work](const QString& path) { handIn(work, path); }, Qt::QueuedConnection);
    dialog->open();
}

std::optional<HandIn> Classroom::packWork() {
    if (!m_keeper.mayUseFiles()) return std::nullopt;
    Result<HandIn> packed = Packing::pack(m_workspace, Packing::gamesOf(m_workspace),
                                          m_workspace.get(settings::learner));
    if (packed) return std::move(*packed);
    m_notices.post({packed.error().message, handInTopic});
    return std::nullopt;
}

void Classroom::handIn(const HandIn& work, const QString& path) {
    m_notices.post({tr("Saving “%1”…").arg(path), handInTopic});
    m_background.start([this, path, work] {
        const Failure failure = work.write(path);
        QMetaObject::invokeMethod(this, [this, path, work, failure] {
            const QString done = tr("Saved as “%1”, with your work on: %2. Give that file to your "
                                    "teacher, or open it on another computer.")
                                     .arg(path, titlesOfGames(work.games));
            m_notices.post({failure ? failure->message : done, handInTopic});
        });
    });
}

void Classroom::chooseHandIn() {
    QFileDialog* dialog = handInChooser(m_window, tr("Open a hand-in"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Classroom::openHandIn);
    dialog->open();
}

void Classroom::openHandIn(const QString& path) {
    const auto reader = [path] { return HandIn::read(path); };
    read(path, reader, [this, path](const HandIn& opened) {
        auto* dialog = new ConsentDialog(opened, path, {}, m_window);
        dialog->offerToRestore();
        connect(dialog, &ConsentDialog::runAgreed, this, &Classroom::runReceived);
        connect(dialog, &ConsentDialog::restoreAgreed, this, &Classroom::restore);
        dialog->open();
    });
}

void Classroom::read(const QString& path, std::function<Result<HandIn>()> reader,
                     std::function<void(const HandIn&)> show) {
    m_background.start([this, path, reader = std::move(reader), show = std::move(show)] {
        QMetaObject::invokeMethod(this, [this, path, show, opened = reader()] {
            if (opened) return show(*opened);
            const QString why = tr("“%1” cannot be opened. %2").arg(path, opened.error().message);
            if (m_grades && m_grades->isVisible()) return m_grades->say(why);
            m_notices.post({why, handInTopic});
        });
    });
}

void Classroom::runReceived(const HandIn& handIn, const HandedGame& game) {
    const Result<GameFolder> folder = unpacking::asReceived(m_workspace, handIn, game);
    if (!folder) return m_notices.post({folder.error().message, handInTopic});
    consent::give(m_workspace, *folder);
    emit gameAgreed(*folder);
    const QString text = tr("This is a copy of %1's game. Changing it does not change the hand-in.")
                             .arg(handIn.learner);
    m_grades ? offerGrades(text) : m_notices.post({text, handInTopic});
}

void Classroom::restore(const HandIn& handIn) {
    if (!m_keeper.mayUseFiles()) return;
    emit aboutToRestore();
    const Result<unpacking::Restored> restored = unpacking::asOwn(m_workspace, handIn);
    if (!restored) return m_notices.post({restored.error().message, handInTopic});
    if (m_workspace.get(settings::learner).isEmpty())
        m_workspace.set(settings::learner, handIn.learner);
    const auto latest = std::ranges::max_element(handIn.games, {}, &HandedGame::edited);
    emit gameAgreed(restored->games.at(std::size_t(latest - handIn.games.begin())));

    QString text = tr("Restored: %1.").arg(titlesOfGames(restored->games));
    if (!restored->besideMine.empty())
        text += ' ' + tr("Nothing was overwritten: you had other work here on %1, so what you "
                         "brought is a copy in “%2”.")
                          .arg(titlesOfGames(restored->besideMine), m_workspace.ownFolder());
    m_notices.post({text, handInTopic});
}

void Classroom::showGrades() {
    if (!m_grades) {
        m_grades = new GradeDialog(m_workspace, m_window);
        connect(m_grades, &GradeDialog::rowOpened, this, &Classroom::openRow);
        connect(m_grades, &QDialog::rejected, this, [this] {
            if (m_grades->isGrading()) offerGrades(tr("Grading goes on in the background."));
        });
    }
    m_notices.withdraw(gradingTopic);
    m_grades->open();
}

void Classroom::openRow(const WorkToOpen& work) {
    read(work.path, work.read, [this, work](const HandIn& opened) {
        auto* dialog = new ConsentDialog(opened, work.path, m_grades->book().judges, m_grades);
        dialog->chooseGame(work.game);
        connect(dialog, &ConsentDialog::runAgreed, m_grades, &QWidget::hide);
        connect(dialog, &ConsentDialog::runAgreed, this, &Classroom::runReceived);
        dialog->open();
    });
}

void Classroom::offerGrades(const QString& text) {
    m_notices.post({text, gradingTopic, tr("Back to the class"), [this] { showGrades(); }});
}

} // namespace palanca

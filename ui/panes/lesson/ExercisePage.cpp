#include "panes/lesson/ExercisePage.h"

#include "kit/actions/Actions.h"
#include "kit/look/Widgets.h"
#include "kit/text/LessonText.h"
#include "panes/lesson/SheetView.h"
#include "panes/lesson/SolutionDialog.h"
#include "studio/OpenGame.h"

#include <QLayout>
#include <QScrollBar>

namespace palanca {

ExercisePage::ExercisePage(OpenGame& game, Coursework& work, Actions& actions, LessonText& text,
                           QWidget* pane)
    : QObject(pane), m_game(game), m_work(work), m_actions(actions), m_text(text),
      m_bar(new ExerciseBar(actions.checkExercise, pane)) {
    connect(actions.checkExercise, &QAction::triggered, this, &ExercisePage::toggleCheck);
    connect(m_bar, &ExerciseBar::hintAsked, this, &ExercisePage::showNextHint);
    connect(m_bar, &ExerciseBar::solutionAsked, this, &ExercisePage::showSolution);
    connect(m_bar, &ExerciseBar::afreshAsked, this, &ExercisePage::startAfresh);
    connect(m_bar, &ExerciseBar::predicted, &work,
            [this](const QString& prediction) { m_work.predict(m_id, prediction); });
    connect(&text, &LessonText::linkChosen, this, &ExercisePage::follow);
    connect(&game.document(), &SourceDocument::changed, this, &ExercisePage::showStatus);
    connect(&work, &Coursework::changed, this, &ExercisePage::refresh);
    connect(&work, &Coursework::checked, this, &ExercisePage::showOutcome);
    connect(&work, &Coursework::progressed, this, [this](int done, int total) {
        if (m_work.isChecking(m_id))
            m_bar->showStatus(tr("Checking: %1 of %2…").arg(std::min(done + 1, total)).arg(total));
    });
}

ExerciseSheet ExercisePage::sheet() const { return m_work.sheet(m_id, presentLanguage()); }

void ExercisePage::show(const QString& id, const QString& ending) {
    m_bar->commitPrediction();
    if (id != m_id) delete m_solution;
    m_id = id;
    m_ending = ending;
    m_actions.checkExercise->setEnabled(isShown());
    m_bar->setVisible(isShown());
    refresh();
}

void ExercisePage::refresh() {
    if (!isShown()) return;
    const ExerciseSheet now = sheet();
    m_bar->showSheet(now, m_work.exercises().hasSolution(m_id), m_work.isChecking(m_id));
    const int scrolled = m_text.verticalScrollBar()->value();
    // An exercise states values of its own, and the present ones beside them would mislead.
    m_text.showPage(now.markdown(presentLanguage()) + m_ending, LessonText::Values::Hidden);
    SheetView(m_text).colourMarks();
    SheetView(m_text).scrollTo(scrolled);
    if (m_work.isChecking(m_id)) m_bar->showStatus(tr("Checking…"));
    showStatus();
}

void ExercisePage::showStatus() {
    if (!isShown() || m_work.isChecking(m_id)) return;
    using enum ExerciseBar::Tone;
    const ExerciseSheet now = sheet();
    const std::string& source = m_game.document().text();
    const bool isFresh = now.attempt && now.attempt->source == source;
    const bool isGood =
        isFresh && now.attempt->verdict && (now.passesNow() || now.attempt->passedANewStep);
    m_bar->showStatus(now.status(source), isGood ? Good : (isFresh ? Bad : Plain));
}

void ExercisePage::toggleCheck() {
    if (!isShown()) return;
    if (m_work.isChecking(m_id)) return m_work.cancel();
    m_bar->commitPrediction();
    const ExerciseSheet now = sheet();
    if (now.takesPrediction() && now.record.prediction.isEmpty()) return m_bar->askForPrediction();
    m_work.check(m_id);
}

void ExercisePage::showOutcome(const QString& id) {
    if (id != m_id) return;
    const ExerciseSheet now = sheet();
    if (!now.attempt || now.buildFailure()) return;
    m_bar->parentWidget()->layout()->activate(); // the bar may have shrunk
    const Finding* failure = now.attempt->firstFailure();
    SheetView view(m_text);
    if (!failure) return view.showLastHeading(ExerciseSheet::stepHeading);
    view.showStep(now.presentStep());
    // After a step that went well the next is new work, not a mistake to look into.
    if (now.attempt->passedANewStep) return;
    view.showFirstFailure();
    if (now.attempt->source == m_game.document().text()) m_work.openMoment(*failure);
}

void ExercisePage::showNextHint() {
    m_work.openNextHint(m_id);
    SheetView(m_text).showLastHeading(ExerciseSheet::hintHeading);
}

void ExercisePage::showSolution() {
    if (!m_solution) m_solution = new SolutionDialog(m_game, m_work, m_id, m_bar);
    m_solution->show();
    m_solution->activateWindow();
}

void ExercisePage::startAfresh() {
    const std::string before = m_game.document().text();
    if (const Failure failure = m_work.startAfresh(m_id)) return emit failed(*failure);
    m_text.setPlace(0);
    m_bar->showStatus(before == m_game.document().text()
                          ? tr("This is already the original.")
                          : tr("Started afresh. Your work is in the history."));
}

void ExercisePage::follow(const QString& link) {
    if (!isShown()) return;
    const QString scheme = link.section(':', 0, 0);
    const int number = link.section(':', 1).toInt();
    if (scheme == "history") m_actions.history->trigger();
    if (scheme == "goto" && number > 0) emit lineChosen(number);
    const ExerciseSheet now = sheet();
    if (scheme != "moment" || !now.attempt || !now.attempt->firstFailure() || now.buildFailure())
        return;
    const std::vector<Finding>& findings = now.attempt->verdict->steps.at(now.presentStep());
    if (std::size_t(number) < findings.size()) m_work.openMoment(findings[number]);
}

} // namespace palanca

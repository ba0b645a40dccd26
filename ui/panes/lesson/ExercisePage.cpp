#include "panes/lesson/ExercisePage.h"

#include "kit/actions/Actions.h"
#include "kit/look/Widgets.h"
#include "kit/text/LessonText.h"
#include "panes/lesson/AnswerBox.h"
#include "panes/lesson/OrderBox.h"
#include "panes/lesson/SheetView.h"
#include "panes/lesson/SolutionDialog.h"
#include "studio/OpenGame.h"

#include <QLayout>
#include <QScrollBar>

namespace palanca {

ExercisePage::ExercisePage(OpenGame& game, Coursework& work, Actions& actions, LessonText& text,
                           QWidget* pane)
    : QObject(pane), m_game(game), m_work(work), m_actions(actions), m_text(text),
      m_bar(new ExerciseBar(actions.checkExercise, pane)), m_answer(new AnswerBox(work, m_bar)),
      m_order(new OrderBox(work, game.document(), m_bar)) {
    m_bar->addBox(m_order);
    m_bar->addBox(m_answer);
    connect(actions.checkExercise, &QAction::triggered, this, &ExercisePage::toggleCheck);
    connect(m_bar, &ExerciseBar::listingAsked, this, &ExercisePage::showListing);
    connect(text.verticalScrollBar(), &QScrollBar::valueChanged, this, &ExercisePage::offerListing);
    connect(text.verticalScrollBar(), &QScrollBar::rangeChanged, this, &ExercisePage::offerListing);
    connect(m_bar, &ExerciseBar::hintAsked, this, &ExercisePage::showNextHint);
    connect(m_bar, &ExerciseBar::solutionAsked, this, &ExercisePage::showSolution);
    connect(m_bar, &ExerciseBar::afreshAsked, this, &ExercisePage::startAfresh);
    connect(m_bar, &ExerciseBar::runAsked, this, [this] { m_work.showRun(m_id); });
    connect(m_bar, &ExerciseBar::ownCodeAsked, &work, &Coursework::returnToOwnCode);
    connect(m_answer, &AnswerBox::entered, this, &ExercisePage::onEntered);
    connect(m_order, &OrderBox::linesPut, this, &ExercisePage::codeChanged);
    connect(m_order, &OrderBox::failed, this, &ExercisePage::failed);
    connect(&game.file(), &SourceFile::swapped, this, &ExercisePage::codeChanged);
    connect(&work, &Coursework::failed, this, &ExercisePage::failed);
    connect(&work, &Coursework::answerRefused, this, [this](const QString& id, const QString& why) {
        if (id != m_id) return;
        m_bar->showStatus(why, ExerciseBar::Tone::Bad);
        m_answer->takeFocus();
    });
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

bool ExercisePage::needsRoom() const {
    if (!isShown()) return false;
    const Exercise exercise = sheet().exercise;
    const Question* question = exercise.question();
    if (!question) return exercise.kind == Exercise::Kind::Order;
    if (question->kind == Question::Kind::Picture) return true;
    return hasListing(exercise) && (m_isListingAsked || !exercise.isOfPage());
}

/// Once the run is stepped through, the editor has the same code.
bool ExercisePage::hasListing(const Exercise& exercise) const {
    return exercise.goal.contains("](listing:") && !m_game.file().isLent();
}

/// A page's listing is at its end, which the question does not wait for.
void ExercisePage::offerListing() {
    const QScrollBar& bar = *m_text.verticalScrollBar();
    if (!isShown() || bar.value() >= bar.maximum()) return m_bar->offerListing(false);
    const ExerciseSheet now = sheet();
    m_bar->offerListing(now.exercise.isOfPage() && now.record.answer.isEmpty() &&
                        hasListing(now.exercise));
}

void ExercisePage::showListing() {
    m_isListingAsked = true;
    emit roomWanted();
    m_text.setPlace(1);
    m_answer->takeFocus();
}

QString ExercisePage::section() const {
    const int line = m_order->firstLine();
    return line > 0 ? QString("lines:%1-%2").arg(line).arg(line + m_order->lineCount() - 1)
                    : sheet().section();
}

void ExercisePage::show(const QString& id, const QString& opening, const QString& ending) {
    m_answer->commit();
    if (id != m_id) {
        delete m_solution;
        m_isListingAsked = false;
    }
    m_id = id;
    m_opening = opening;
    m_ending = ending;
    if (const Failure failure = m_work.turnTo(id, presentLanguage())) emit failed(*failure);
    m_actions.checkExercise->setEnabled(isShown());
    m_bar->setVisible(isShown());
    refresh();
}

void ExercisePage::refresh() {
    if (!isShown()) return;
    const ExerciseSheet now = sheet();
    const bool hadFocus = m_answer->isAncestorOf(m_bar->window()->focusWidget());
    if (hadFocus && !now.takesPrediction() && !now.exercise.takesAnAnswer()) m_bar->focusCheck();
    m_answer->showSheet(now);
    m_order->showSheet(now);
    m_bar->showSheet(now, m_work.isChecking(m_id));
    const int scrolled = m_text.verticalScrollBar()->value();
    // An exercise states values of its own, and the present ones beside them would mislead.
    m_text.showPage(
        m_opening + m_work.withCode(now.markdown(presentLanguage()), m_id, presentLanguage()) +
            m_ending,
        now.exercise.isOfPage() ? LessonText::Values::Shown : LessonText::Values::Hidden);
    SheetView(m_text).colourMarks();
    SheetView(m_text).scrollTo(scrolled);
    if (m_work.isChecking(m_id)) m_bar->showStatus(tr("Checking…"));
    offerListing();
    showStatus();
}

void ExercisePage::showStatus() {
    if (!isShown() || m_work.isChecking(m_id)) return;
    using enum ExerciseBar::Tone;
    const ExerciseSheet now = sheet();
    const std::string& source = m_game.document().text();
    const bool isFresh = now.attempt && now.attempt->source == source;
    const bool isMended = now.exercise.kind == Exercise::Kind::Mend && !now.isOnLoan;
    const bool isGood = now.exercise.takesAnAnswer() ? now.record.passed()
                                                     : now.attempt && now.attempt->verdict &&
                                                           now.passesNow() && (isFresh || isMended);
    const bool isBad = isFresh || now.exercise.question();
    m_bar->showStatus(now.status(source, presentLanguage()), isGood ? Good : (isBad ? Bad : Plain));
}

void ExercisePage::toggleCheck() {
    if (!isShown()) return;
    if (m_work.isChecking(m_id)) return m_work.cancel();
    m_answer->commit();
    const ExerciseSheet now = sheet();
    if (now.exercise.kind == Exercise::Kind::ByHand)
        return m_work.writeForTeacher(m_id, m_answer->answer(), true);
    if (now.exercise.question())
        return m_work.answer(m_id, now.record.passed() ? now.record.answer : m_answer->answer());
    if (now.takesPrediction() && now.record.prediction.isEmpty()) {
        m_bar->showStatus(tr("Write your prediction first. A wrong guess is fine."),
                          ExerciseBar::Tone::Bad);
        return m_answer->takeFocus();
    }
    if (!now.exercise.isOfPage()) return m_work.check(m_id);
    refresh();
    SheetView(m_text).showLastHeading(ExerciseSheet::stepHeading);
}

void ExercisePage::onEntered() {
    if (sheet().exercise.takesAnAnswer()) return toggleCheck();
    m_bar->showStatus(tr("Noted. Now try it, and press Check."));
}

void ExercisePage::showOutcome(const QString& id) {
    if (id != m_id) return;
    const ExerciseSheet now = sheet();
    if (!now.attempt || now.buildFailure()) return;
    m_bar->parentWidget()->layout()->activate(); // the bar may have shrunk
    const Finding* failure = now.attempt->firstFailure();
    SheetView view(m_text);
    if (now.exercise.question() && now.attempt->verdict) {
        m_work.showRun(m_id);
        if (failure && !now.exercise.isOfPage()) return;
        failure = nullptr;
    }
    if (!failure) return view.showLastHeading(ExerciseSheet::stepHeading);
    view.showStep(now.presentStep());
    // After a step that went well the next is new work, not a mistake to look into. The status
    // gives its reason.
    if (now.attempt->passedANewStep) return;
    view.showFirstFailure();
    if (now.attempt->source == m_game.document().text()) m_work.openMoment(*failure);
}

void ExercisePage::showNextHint() {
    m_work.openNextHint(m_id);
    SheetView(m_text).showLastHeading(ExerciseSheet::hintHeading);
}

void ExercisePage::showSolution() {
    const ExerciseSheet now = sheet();
    if (const QString why = now.whySolutionIsShut(); !why.isEmpty())
        return m_bar->showStatus(why, ExerciseBar::Tone::Bad);
    if (now.exercise.question()) {
        const QString answer = m_work.openAnswer(m_id);
        return m_bar->showStatus(answer.isEmpty()
                                     ? tr("The code has not run yet. Try again in a moment.")
                                     : tr("The run gives %1.").arg(answer));
    }
    if (!m_solution) m_solution = new SolutionDialog(m_game, m_work, m_id, m_bar);
    m_solution->show();
    m_solution->activateWindow();
}

void ExercisePage::startAfresh() {
    const std::string before = m_game.document().text();
    if (const Failure failure = m_work.startAfresh(m_id)) return emit failed(*failure);
    m_text.setPlace(0);
    emit codeChanged();
    if (sheet().exercise.kind == Exercise::Kind::Mend)
        return m_bar->showStatus(tr("The bug is back as it was given."));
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

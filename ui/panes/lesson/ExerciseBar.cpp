#include "panes/lesson/ExerciseBar.h"

#include "kit/look/SteadyText.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAction>

namespace palanca {
namespace {

constexpr int statusFitsBesideFrom = 620;
constexpr int longestStatusBeside = 90;

Bilingual wordsOfBar(const char* text) { return inBothLanguages("palanca::ExerciseBar", text); }

} // namespace

ExerciseBar::ExerciseBar(QAction* check, QWidget* parent)
    : QWidget(parent), m_checkAction(check), m_rows(new QVBoxLayout(this)),
      m_buttons(new QHBoxLayout), m_loan(plainLabel("past", this)),
      m_ownCode(withRole(addButton("ownCode", &ExerciseBar::ownCodeAsked), "link")),
      m_check(withRole(new QPushButton(this), "main")), m_status(plainLabel("verdict", this)),
      m_listing(withRole(addButton("listing", &ExerciseBar::listingAsked), "link")),
      m_run(addButton("run", &ExerciseBar::runAsked)),
      m_hint(addButton("hint", &ExerciseBar::hintAsked)),
      m_solution(addButton("solution", &ExerciseBar::solutionAsked)),
      m_afresh(addButton("afresh", &ExerciseBar::afreshAsked)) {
    m_loan->setWordWrap(true);
    m_check->setObjectName("check");
    m_check->setFocusPolicy(Qt::TabFocus);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_buttons->setSpacing(2);
    m_buttons->addWidget(m_check);
    m_buttons->addSpacing(8);
    m_buttons->addWidget(m_status, 1);
    m_buttons->addStretch();
    m_buttons->addWidget(m_listing);
    for (QToolButton* button : {m_run, m_hint, m_solution, m_afresh}) m_buttons->addWidget(button);
    auto* loan = new QHBoxLayout;
    loan->addWidget(m_loan, 1);
    loan->addWidget(m_ownCode);
    m_rows->setContentsMargins(14, 7, 8, 3);
    m_rows->setSpacing(5);
    m_rows->addLayout(m_buttons);
    m_rows->addLayout(loan); // next to the code that it is about

    connect(m_check, &QPushButton::clicked, check, &QAction::trigger);
}

void ExerciseBar::addBox(QWidget* box) { m_rows->insertWidget(0, box); }

QToolButton* ExerciseBar::addButton(const char* name, void (ExerciseBar::*asked)()) {
    QToolButton* button = toolButton(this);
    button->setObjectName(name);
    connect(button, &QToolButton::clicked, this, asked);
    return button;
}

void ExerciseBar::showSheet(const ExerciseSheet& sheet, bool isChecking) {
    const Exercise& exercise = sheet.exercise;
    showCheck(sheet, isChecking);
    showLoan(sheet);
    setSteadyText(*m_listing, wordsOfBar(QT_TR_NOOP("See the question's code ↓")));
    setSteadyText(*m_run, wordsOfBar(QT_TR_NOOP("See the run")));
    m_run->setToolTip(tr("Step through the real run, line by line"));
    m_run->setVisible(exercise.question() && !sheet.record.answer.isEmpty());
    const int hints = int(exercise.hints.size());
    Bilingual hint = wordsOfBar(QT_TR_NOOP("Hint %1/%2"));
    for (QString* text : {&hint.english, &hint.spanish})
        *text = text->arg(std::min(sheet.hintsShown + 1, hints)).arg(hints);
    setSteadyText(*m_hint, hint);
    m_hint->setToolTip(tr("Show the next hint"));
    m_hint->setEnabled(sheet.hintsShown < hints);
    m_hint->setVisible(hints > 0);
    setSteadyText(*m_solution, wordsOfBar(QT_TR_NOOP("Solution")));
    m_solution->setToolTip(sheet.whySolutionIsShut());
    m_solution->setVisible(sheet.hasSolution &&
                           sheet.record.solutionAfter != ExerciseRecord::never);
    setSteadyText(*m_afresh, wordsOfBar(QT_TR_NOOP("Start afresh")));
    m_afresh->setHidden(exercise.takesAnAnswer());
    QString afresh = tr("Go back to the original code. Yours is kept in the history.");
    if (exercise.isCumulative)
        afresh =
            tr("Take a sound copy with the earlier tasks done. Your code is kept in the history.");
    if (exercise.kind == Exercise::Kind::Mend) afresh = tr("Put the bug back as it was given.");
    if (exercise.kind == Exercise::Kind::Sliders)
        afresh = tr("Go back to the original values. Yours are kept in the history.");
    m_afresh->setToolTip(plainToolTip(afresh));
}

void ExerciseBar::showCheck(const ExerciseSheet& sheet, bool isChecking) {
    const Exercise& exercise = sheet.exercise;
    const QString keys = m_checkAction->shortcut().toString(QKeySequence::NativeText);
    m_check->setToolTip(exercise.takesAnAnswer()
                            ? keys
                            : tr("Play your game, and see what it does (%1)").arg(keys));
    const char* label = QT_TR_NOOP("Check");
    if (exercise.kind == Exercise::Kind::ByHand) label = QT_TR_NOOP("Ready for my teacher");
    if (exercise.isOfPage() && !exercise.question()) label = QT_TR_NOOP("Keep my answer");
    setSteadyText(*m_check, wordsOfBar(label));
    if (isChecking) m_check->setText(tr("Stop"));
}

void ExerciseBar::showLoan(const ExerciseSheet& sheet) {
    const bool isMend = sheet.exercise.kind == Exercise::Kind::Mend;
    m_loan->setText(isMend ? tr("The editor has a copy with a bug in it. Your own code is safe.")
                           : tr("The editor has the question's program. Your own code is safe."));
    m_loan->setVisible(sheet.isOnLoan);
    setSteadyText(*m_ownCode, wordsOfBar(QT_TR_NOOP("Back to my code")));
    m_ownCode->setVisible(sheet.isOnLoan && (!isMend || sheet.record.passed()));
}

void ExerciseBar::showStatus(const QString& text, Tone tone) {
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
    setStyleFlag(m_status, "good", tone == Tone::Good);
    setStyleFlag(m_status, "bad", tone == Tone::Bad);
    placeStatus();
}

void ExerciseBar::resizeEvent(QResizeEvent* /*event*/) { placeStatus(); }

/// In a narrow pane, or when it is long, the status gets a row of its own.
void ExerciseBar::placeStatus() {
    const bool beside =
        width() >= zoomed(statusFitsBesideFrom) && status().size() <= longestStatusBeside;
    if (beside == (m_buttons->indexOf(m_status) >= 0)) return;
    (beside ? m_rows : m_buttons)->removeWidget(m_status);
    if (beside)
        m_buttons->insertWidget(m_buttons->indexOf(m_check) + 2, m_status, 1);
    else
        m_rows->insertWidget(m_rows->indexOf(m_buttons), m_status);
}

} // namespace palanca

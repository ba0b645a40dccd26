#include "panes/lesson/ExerciseBar.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAction>

namespace palanca {
namespace {

constexpr int longestPrediction = 500;
constexpr int statusFitsBesideFrom = 620;

} // namespace

ExerciseBar::ExerciseBar(QAction* check, QWidget* parent)
    : QWidget(parent), m_checkAction(check), m_rows(new QVBoxLayout), m_buttons(new QHBoxLayout),
      m_question(plainLabel("question", this)), m_prediction(new QLineEdit(this)),
      m_check(withRole(new QPushButton(this), "main")), m_status(plainLabel("verdict", this)),
      m_hint(addButton("hint", &ExerciseBar::hintAsked)),
      m_solution(addButton("solution", &ExerciseBar::solutionAsked)),
      m_afresh(addButton("afresh", &ExerciseBar::afreshAsked)) {
    m_question->setWordWrap(true);
    m_prediction->setObjectName("prediction");
    m_prediction->setMaxLength(longestPrediction);
    m_check->setObjectName("check");
    m_check->setFocusPolicy(Qt::TabFocus);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_buttons->setSpacing(2);
    m_buttons->addWidget(m_check);
    m_buttons->addSpacing(8);
    m_buttons->addWidget(m_status, 1);
    m_buttons->addStretch();
    for (QToolButton* button : {m_hint, m_solution, m_afresh}) m_buttons->addWidget(button);
    m_rows->setContentsMargins(14, 7, 8, 3);
    m_rows->setSpacing(5);
    m_rows->addWidget(m_question);
    m_rows->addWidget(m_prediction);
    m_rows->addLayout(m_buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(withRole(new QWidget(this), "rule"));
    layout->addLayout(m_rows);

    connect(m_check, &QPushButton::clicked, check, &QAction::trigger);
    connect(m_prediction, &QLineEdit::editingFinished, this, &ExerciseBar::commitPrediction);
    connect(m_prediction, &QLineEdit::returnPressed, this,
            [this] { showStatus(tr("Noted. Now try it, and press Check.")); });
}

QToolButton* ExerciseBar::addButton(const char* name, void (ExerciseBar::*asked)()) {
    QToolButton* button = toolButton(this);
    button->setObjectName(name);
    connect(button, &QToolButton::clicked, this, asked);
    return button;
}

void ExerciseBar::showSheet(const ExerciseSheet& sheet, bool hasSolution, bool isChecking) {
    const Exercise& exercise = sheet.exercise;
    m_question->setText(QString(exercise.prediction).remove('`'));
    m_prediction->setAccessibleName(m_question->text());
    m_prediction->setPlaceholderText(tr("Write your prediction here"));
    if (!m_prediction->isModified()) m_prediction->setText(sheet.record.prediction);
    if (!sheet.takesPrediction() && m_prediction->hasFocus()) m_check->setFocus();
    m_question->setVisible(sheet.takesPrediction());
    m_prediction->setVisible(sheet.takesPrediction());

    m_check->setText(isChecking ? tr("Stop") : tr("Check"));
    m_check->setToolTip(tr("Play your game, and see what it does (%1)")
                            .arg(m_checkAction->shortcut().toString(QKeySequence::NativeText)));
    const int hints = int(exercise.hints.size());
    m_hint->setText(tr("Hint %1/%2").arg(std::min(sheet.hintsShown + 1, hints)).arg(hints));
    m_hint->setToolTip(tr("Show the next hint"));
    m_hint->setEnabled(sheet.hintsShown < hints);
    m_hint->setVisible(hints > 0);
    m_solution->setText(tr("Solution"));
    m_solution->setVisible(hasSolution);
    m_afresh->setText(tr("Start afresh"));
    m_afresh->setToolTip(
        plainToolTip(exercise.kind == Exercise::Kind::Code
                         ? tr("Go back to the original code. Yours is kept in the history.")
                         : tr("Go back to the original values. Yours are kept in the history.")));
}

void ExerciseBar::showStatus(const QString& text, Tone tone) {
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
    setStyleFlag(m_status, "good", tone == Tone::Good);
    setStyleFlag(m_status, "bad", tone == Tone::Bad);
}

void ExerciseBar::commitPrediction() {
    if (!m_prediction->isModified()) return;
    m_prediction->setModified(false);
    emit predicted(m_prediction->text());
}

void ExerciseBar::askForPrediction() {
    showStatus(tr("Write your prediction first. A wrong guess is fine."), Tone::Bad);
    m_prediction->setFocus();
}

/// In a narrow pane the status gets a row of its own.
void ExerciseBar::resizeEvent(QResizeEvent* /*event*/) {
    const bool beside = width() >= zoomed(statusFitsBesideFrom);
    if (beside == (m_buttons->indexOf(m_status) >= 0)) return;
    (beside ? m_rows : m_buttons)->removeWidget(m_status);
    if (beside)
        m_buttons->insertWidget(m_buttons->indexOf(m_check) + 2, m_status, 1);
    else
        m_rows->insertWidget(m_rows->indexOf(m_buttons), m_status);
}

void ExerciseBar::hideEvent(QHideEvent* /*event*/) { commitPrediction(); }

} // namespace palanca

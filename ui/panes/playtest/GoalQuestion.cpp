#include "panes/playtest/GoalQuestion.h"

#include "engine/playtest/Reported.h"
#include "kit/look/Widgets.h"
#include "panes/playtest/EndingRow.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

#include <algorithm>

namespace palanca {
namespace {

constexpr auto goalQuestionKey = "goal-question";
enum GoalRow { TitleRow, ScoreRow, WinRow, LossRow, ButtonsRow };

} // namespace

GoalQuestion::GoalQuestion(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_grid(new QGridLayout(this)),
      m_title(plainLabel("figure", this)), m_score(new QComboBox(this)), m_win(new EndingRow(this)),
      m_loss(new EndingRow(this)), m_write(withRole(new QPushButton(this), "small")),
      m_skip(withRole(new QPushButton(this), "small")) {
    m_score->setObjectName("scoreValue");
    m_win->setObjectName("winWhen");
    m_loss->setObjectName("lossWhen");
    m_write->setObjectName("writeGoal");
    m_skip->setObjectName("skipGoal");
    m_title->setWordWrap(true);
    m_score->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_grid->setContentsMargins(10, 7, 10, 4);
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(m_title, TitleRow, 0, 1, 2);
    int row = ScoreRow;
    for (QWidget* field : std::initializer_list<QWidget*>{m_score, m_win, m_loss}) {
        m_grid->addWidget(plainLabel("", this), row, 0);
        m_grid->addWidget(field, row++, 1);
    }
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_write);
    buttons->addWidget(m_skip);
    buttons->addStretch();
    m_grid->addLayout(buttons, ButtonsRow, 0, 1, 2);
    m_grid->setRowStretch(ButtonsRow + 1, 1);

    connect(m_write, &QPushButton::clicked, this, &GoalQuestion::write);
    connect(m_skip, &QPushButton::clicked, this, [this] { finish(0); });
    connect(&game.document(), &SourceDocument::changed, this, [this] {
        if (isVisible()) offer(answers());
    });
    followLanguage(this, [this] { retranslate(); });
}

void GoalQuestion::retranslate() {
    const auto name = [this](GoalRow row, const QString& words) {
        static_cast<QLabel*>(m_grid->itemAtPosition(row, 0)->widget())->setText(words);
        m_grid->itemAtPosition(row, 1)->widget()->setAccessibleName(words);
    };
    m_title->setText(tr("Tell the bot what your game is about."));
    name(ScoreRow, tr("The score is"));
    name(WinRow, tr("You win when"));
    name(LossRow, tr("You lose when"));
    m_score->setItemText(0, tr("(there is none)"));
    m_write->setText(tr("Write it in my code"));
    m_skip->setText(tr("Not now"));
}

bool GoalQuestion::isDue() const {
    return !m_game.progress().isDismissed(goalQuestionKey) && isOpen();
}

bool GoalQuestion::isOpen() const {
    const std::string& source = m_game.document().text();
    const Reported reported = Reported::by(source);
    if (reported.score && reported.ending()) return false;
    const std::vector<GameValue> values = findGameValues(source);
    if (!reported.score && !reported.ending()) return !values.empty();
    // With half of it said, only a value that looks like the other half is worth a question.
    const GoalAnswers guess = guessGoal(values);
    return reported.score ? guess.win || guess.loss : !guess.score.empty();
}

void GoalQuestion::prepare() { offer(guessGoal(findGameValues(m_game.document().text()))); }

void GoalQuestion::offer(const GoalAnswers& guess) {
    const std::string& source = m_game.document().text();
    const Reported reported = Reported::by(source);
    const std::vector<GameValue> values = findGameValues(source);
    m_score->clear();
    m_score->addItem(tr("(there is none)"));
    for (const GameValue& value : values)
        if (value.kind == GameValue::Kind::Number)
            m_score->addItem(QString::fromStdString(value.path));
    if (!reported.score) m_score->setCurrentText(QString::fromStdString(guess.score));
    m_win->offer(values, reported.win ? std::nullopt : guess.win);
    m_loss->offer(values, reported.loss ? std::nullopt : guess.loss);
    for (const auto& [row, isSaid] :
         {std::pair(ScoreRow, reported.score), {WinRow, reported.win}, {LossRow, reported.loss}})
        for (const int column : {0, 1})
            m_grid->itemAtPosition(row, column)->widget()->setHidden(isSaid);
}

GoalAnswers GoalQuestion::answers() const {
    return {m_score->currentIndex() > 0 ? m_score->currentText().toStdString() : "", m_win->test(),
            m_loss->test()};
}

void GoalQuestion::write() {
    const std::string before = m_game.document().text();
    const std::string after = withGoalLines(before, answers());
    m_game.document().setText(after);
    m_game.build().buildNow();
    const auto change = std::ranges::mismatch(before, after).in2;
    finish(before == after ? 0 : 1 + int(std::count(after.begin(), change + 1, '\n')));
}

void GoalQuestion::finish(int line) {
    m_game.progress().dismiss(goalQuestionKey);
    emit closed(line);
}

} // namespace palanca

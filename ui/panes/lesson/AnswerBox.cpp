#include "panes/lesson/AnswerBox.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "panes/lesson/PictureChoice.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int longestPrediction = 500;
constexpr int longestTextForTeacher = 10'000;
constexpr std::chrono::milliseconds answerSaveDelay{700};

} // namespace

AnswerBox::AnswerBox(Coursework& work, QWidget* parent)
    : QWidget(parent), m_work(work), m_question(plainLabel("question", this)),
      m_line(new QLineEdit(this)), m_pictures(new PictureChoice(work.folder().path, this)),
      m_essay(new QPlainTextEdit(this)) {
    m_question->setWordWrap(true);
    m_line->setObjectName("prediction");
    m_line->setMaxLength(longestPrediction);
    m_essay->setObjectName("essay");
    m_essay->setTabChangesFocus(true);
    followTheme(this, [this] { m_essay->setFixedHeight(zoomed(76)); });
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{m_question, m_line, m_pictures, m_essay})
        rows->addWidget(part);

    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &AnswerBox::commit);
    connect(m_line, &QLineEdit::editingFinished, this, &AnswerBox::commit);
    connect(m_line, &QLineEdit::returnPressed, this, &AnswerBox::entered);
    connect(m_essay, &QPlainTextEdit::textChanged, this, [this] {
        QTextCursor excess(m_essay->document());
        if (m_essay->document()->characterCount() > longestTextForTeacher + 1) {
            excess.setPosition(longestTextForTeacher);
            excess.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
            excess.removeSelectedText();
        }
        if (!m_saveTimer.isActive()) m_saveTimer.start(answerSaveDelay);
    });
}

void AnswerBox::showSheet(const ExerciseSheet& sheet) {
    const Exercise& exercise = sheet.exercise;
    const Question* question = exercise.question();
    const bool isNew = std::exchange(m_id, exercise.id) != exercise.id;
    const bool isPicture = question && question->kind == Question::Kind::Picture;
    const bool isByHand = exercise.kind == Exercise::Kind::ByHand;
    const bool hasLine = question ? !isPicture : sheet.takesPrediction() && !isByHand;
    const bool isSettled = question && sheet.record.passed();
    m_isAboutCode = question != nullptr;

    m_question->setText(
        QString(question ? exercise.steps.front().requirements.front().text : exercise.prediction)
            .remove('`'));
    m_line->setAccessibleName(m_question->text());
    m_line->setPlaceholderText(question ? tr("Write your answer here")
                                        : tr("Write your prediction here"));
    m_line->setReadOnly(isSettled);
    if (isNew || !m_line->isModified())
        m_line->setText(question ? sheet.record.answer : sheet.record.prediction);
    if (isNew) m_pictures->showPictures({});
    if (isPicture) m_pictures->showPictures(m_work.pictures(m_id));
    if (isSettled || m_pictures->chosen().isEmpty()) m_pictures->choose(sheet.record.answer);
    m_essay->setAccessibleName(tr("Your answer, for your teacher"));
    m_essay->setPlaceholderText(m_essay->accessibleName());
    if (isNew) m_essay->setPlainText(isByHand ? sheet.record.answer : QString());

    m_question->setHidden(m_question->text().isEmpty());
    m_line->setVisible(hasLine);
    m_pictures->setVisible(isPicture);
    m_essay->setVisible(isByHand);
    setVisible(hasLine || isPicture || isByHand);
}

void AnswerBox::commit() {
    if (m_essay->document()->isModified() && !m_essay->isHidden()) {
        m_essay->document()->setModified(false);
        m_work.writeForTeacher(m_id, answer(), false);
    }
    if (!m_line->isModified() || m_isAboutCode) return;
    m_line->setModified(false);
    m_work.predict(m_id, m_line->text());
}

QString AnswerBox::answer() const {
    if (!m_essay->isHidden()) return m_essay->toPlainText().trimmed();
    return m_pictures->isHidden() ? m_line->text() : m_pictures->chosen();
}

void AnswerBox::takeFocus() {
    QWidget* picture = m_pictures->findChild<QAbstractButton*>();
    (picture ? picture : m_line)->setFocus();
}

void AnswerBox::hideEvent(QHideEvent* /*event*/) { commit(); }

} // namespace palanca

#include "shell/setwork/SetWorkDialog.h"

#include "course/sending/SetWorkFile.h"
#include "kit/access/TabOrder.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/marking/FileChooser.h"
#include "shell/marking/PointsBox.h"
#include "shell/setwork/OfferTree.h"
#include "studio/LessonReview.h"
#include "system/Names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace palanca {
namespace {

QString assignmentFilter() {
    return SetWorkDialog::tr("Assignments") + QString(" (*.%1)").arg(SetWork::suffix);
}

} // namespace

SetWorkDialog::SetWorkDialog(QWidget* parent)
    : QDialog(parent), m_title(new QLineEdit(this)),
      m_note(withRole(new QPlainTextEdit(this), "pane")), m_offers(new OfferTree(this)),
      m_ownGame(new QCheckBox(tr("A game of their own, marked with a rubric"), this)),
      m_solutions(new QComboBox(this)), m_attempts(new PointsBox(1, SetWork::mostAttempts, this)),
      m_status(plainLabel("question", this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Make an assignment"));
    m_title->setObjectName("title");
    m_title->setMaxLength(SetWork::longestTitle);
    m_title->setFixedHeight(zoomed(28));
    m_note->setPlaceholderText(tr("Optional: when it is due, and where to send it"));
    m_note->setTabChangesFocus(true);
    m_solutions->addItems({tr("Never"), tr("After this many attempts:"), tr("Always")});
    m_attempts->setAccessibleName(tr("Attempts"));
    connect(m_solutions, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_attempts->setVisible(SetWork::Solutions(index) == SetWork::Solutions::AfterAttempts);
    });
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setMinimumWidth(1);
    layOut();
    showDraft(SetWorkDraft::blank());
    sizeWithinWindow(*this, {900, 640});
    m_title->setFocus();
}

QPushButton* SetWorkDialog::addButton(const char* name, const QString& text,
                                      void (SetWorkDialog::*action)()) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void SetWorkDialog::layOut() {
    const auto addCaption = [this](QBoxLayout* column, const QString& text, QWidget* field) {
        QLabel* caption = plainLabel("question", this);
        caption->setText(text);
        field->setAccessibleName(text);
        column->addWidget(caption);
    };
    auto* words = new QVBoxLayout;
    addCaption(words, tr("Title"), m_title);
    words->addWidget(m_title);
    addCaption(words, tr("A note for the class"), m_note);
    words->addWidget(m_note, 1);
    addCaption(words, tr("Solutions are shown"), m_solutions);
    auto* gate = new QHBoxLayout;
    gate->addWidget(m_solutions, 1);
    gate->addWidget(m_attempts);
    words->addLayout(gate);

    auto* work = new QVBoxLayout;
    addCaption(work, tr("The work"), m_offers);
    work->addWidget(m_offers, 1);
    auto* more = new QHBoxLayout;
    more->addWidget(m_ownGame, 1);
    more->addWidget(addButton("addLesson", tr("Add my own lesson…"), &SetWorkDialog::chooseLesson));
    work->addLayout(more);

    auto* columns = new QHBoxLayout;
    columns->addLayout(words, 2);
    columns->addSpacing(zoomed(10));
    columns->addLayout(work, 3);
    QPushButton* save =
        addButton("save", tr("Save the assignment…"), &SetWorkDialog::chooseWhereToSave);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addButton("change", tr("Change a saved one…"), &SetWorkDialog::chooseSaved));
    buttons->addStretch();
    buttons->addWidget(addButton("cancel", tr("Cancel"), &SetWorkDialog::reject));
    buttons->addWidget(withRole(save, "main"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(m_status);
    layout->addLayout(buttons);
}

bool SetWorkDialog::focusNextPrevChild(bool next) { return tabThrough(*this, next); }

void SetWorkDialog::showDraft(const SetWorkDraft& draft) {
    m_draft = draft;
    m_title->setText(draft.work.title);
    m_note->setPlainText(draft.work.note);
    m_ownGame->setChecked(draft.work.asksForOwnGame);
    m_solutions->setCurrentIndex(int(draft.work.solutions));
    m_attempts->setText(QString::number(draft.work.attempts));
    m_offers->setOffers(draft.offers);
}

SetWorkDraft SetWorkDialog::presentDraft() const {
    SetWorkDraft draft = m_draft;
    draft.work.title = m_title->text();
    draft.work.note = m_note->toPlainText().trimmed();
    draft.work.asksForOwnGame = m_ownGame->isChecked();
    draft.work.solutions = SetWork::Solutions(m_solutions->currentIndex());
    draft.work.attempts = std::max(m_attempts->points().value_or(1), 1);
    m_offers->readInto(draft.offers);
    return draft;
}

void SetWorkDialog::chooseLesson() {
    fileChooser(this, tr("Choose the folder of a lesson or a course"), {},
                [this](const QString& path) { addLessons(path); })
        ->open();
}

/// A lesson with a mistake is taken too, since the teacher may know better.
void SetWorkDialog::addLessons(const QString& path) {
    using Added = std::pair<std::vector<SetWorkDraft::Offer>, QString>;
    m_background.run(
        [path, before = presentDraft()]() -> Added {
            SetWorkDraft draft = before;
            if (const Failure failure = draft.addLessons(path))
                return {before.offers, failure->message};
            const std::vector<Error> mistakes = LessonReview::of(path).mistakes;
            if (mistakes.empty()) return {draft.offers, {}};
            return {draft.offers,
                    tr("Added, but mend this and add it again: %1").arg(mistakes.front().message)};
        },
        [this](const Added& added) {
            m_draft.offers = added.first;
            m_offers->setOffers(m_draft.offers);
            m_status->setText(added.second);
        });
}

void SetWorkDialog::chooseSaved() {
    const auto load = [this](const QString& path) {
        m_background.run(
            [path] {
                const Result<SetWork> work = SetWorkFile::read(path);
                return work ? SetWorkDraft::of(*work) : work.error();
            },
            [this](const Result<SetWorkDraft>& draft) {
                if (!draft) return m_status->setText(draft.error().message);
                showDraft(*draft);
                m_status->setText(tr("For a learner who opens it, it replaces the earlier one."));
            });
    };
    fileChooser(this, tr("Change an assignment"), assignmentFilter(), load)->open();
}

void SetWorkDialog::chooseWhereToSave() {
    if (m_attempts->isVisible() && !m_attempts->complaint().isEmpty())
        return m_status->setText(m_attempts->complaint());
    const Result<SetWork> work = presentDraft().finished();
    if (!work) return m_status->setText(work.error().message);
    QFileDialog* dialog =
        fileChooser(this, tr("Save the assignment"), assignmentFilter(),
                    [this, whole = *work](const QString& path) { save(whole, path); });
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(SetWork::suffix);
    dialog->selectFile(asFileName(work->title) + '.' + SetWork::suffix);
    dialog->open();
}

/// Qt takes the end of a name such as "3.B" for a suffix, and a double click needs the true one.
void SetWorkDialog::save(const SetWork& work, const QString& path) {
    QString whole = path;
    for (int number = 1; !hasSuffix(whole, SetWork::suffix); number++)
        if (const QString name = numberedName(path, '-', number) + '.' + SetWork::suffix;
            !QFile::exists(name))
            whole = name;
    m_background.run([work, whole] { return SetWorkFile::write(work, whole); },
                     [this, whole, work](const Failure& failure) {
                         if (failure) return m_status->setText(failure->message);
                         emit saved(whole, work);
                         accept();
                     });
}

} // namespace palanca

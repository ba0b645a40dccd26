#include "shell/window/LearnerDialog.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace palanca {

LearnerDialog::LearnerDialog(Learners learners, QWidget* parent)
    : QDialog(parent), m_learners(std::move(learners)), m_list(new QListWidget(this)),
      m_name(new QLineEdit(this)), m_problem(plainLabel("muted", this)) {
    setWindowTitle("Palanca");
    setWindowIcon(programIcon());
    QLabel* question = plainLabel("headline", this);
    question->setText(tr("Who are you?"));
    m_list->setAccessibleName(tr("Who are you?"));
    listLearners();
    QLabel* invitation = plainLabel("", this);
    invitation->setText(m_listed.empty() ? tr("Type your name, and your work is kept under it:")
                                         : tr("Not in the list? Type your name:"));
    m_name->setAccessibleName(tr("Your name"));
    m_name->setTextMargins(2, 4, 2, 4);
    m_problem->setWordWrap(true);
    setStyleFlag(m_problem, "invalid", true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QPushButton* elsewhere =
        buttons->addButton(tr("My work is in another folder…"), QDialogButtonBox::ResetRole);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    for (QWidget* part :
         std::initializer_list<QWidget*>{question, m_list, invitation, m_name, m_problem, buttons})
        layout->addWidget(part);
    setMinimumWidth(zoomed(480));

    connect(buttons, &QDialogButtonBox::accepted, this, &LearnerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(elsewhere, &QPushButton::clicked, this, &LearnerDialog::chooseFolder);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &LearnerDialog::accept);
    // Either a row or a typed name is the answer, never both.
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().isEmpty()) m_name->clear();
    });
    connect(m_name, &QLineEdit::textEdited, m_list, [this] { m_list->setCurrentRow(-1); });
    // Tab makes the first row the current one, and would leave it unselected.
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect); });
    m_name->setFocus(); // so that a hasty Enter opens nobody's work
}

void LearnerDialog::listLearners() {
    m_listed = Learners::onDrives();
    std::ranges::copy(m_learners.here(), std::back_inserter(m_listed));
    for (const Learner& learner : m_listed) {
        const QString name = learner.name.isEmpty() ? tr("Work with no name") : learner.name;
        m_list->addItem(learner.drive.isEmpty() ? name : tr("%1, on %2").arg(name, learner.drive));
    }
    m_list->setHidden(m_listed.empty());
}

void LearnerDialog::accept() {
    const QList<QListWidgetItem*> selected = m_list->selectedItems();
    if (!selected.isEmpty()) return finishWith(m_listed[m_list->row(selected.front())]);
    if (m_name->text().isEmpty() && !m_listed.empty())
        return finishWith(Error{tr("Choose your name, or type it.")});
    finishWith(m_learners.findOrAdd(m_name->text(), Learners::onDrives()));
}

void LearnerDialog::chooseFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Choose the folder that holds your work"));
    if (folder.isEmpty()) return;
    if (const std::optional<Learner> learner = Learners::foundIn(folder))
        finishWith(*learner);
    else
        finishWith(Error{tr("There is no work from Palanca in “%1”.").arg(folder)});
}

void LearnerDialog::finishWith(const Result<Learner>& learner) {
    if (!learner) return m_problem->setText(learner.error().message);
    m_chosen = *learner;
    QDialog::accept();
}

} // namespace palanca

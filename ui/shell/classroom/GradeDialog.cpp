#include "shell/classroom/GradeDialog.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/classroom/GradeTable.h"
#include "system/Files.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>

namespace palanca {

GradeDialog::GradeDialog(QWidget* parent)
    : QDialog(parent), m_heading(new ElidedLabel("title", this)),
      m_chooseFolder(
          addButton("folder", QT_TR_NOOP("Choose the hand-ins…"), [this] { chooseHandIns(); })),
      m_chooseJudge(addButton("judge", nullptr, [this] { switchExercises(); })),
      m_status(plainLabel("", this)), m_progress(new QProgressBar(this)),
      m_stopOrRepeat(addButton("stopOrRepeat", nullptr, [this] { stopOrRepeat(); })),
      m_trust(addButton("trust", QT_TR_NOOP("I trust them all: grade anyway"),
                        [this] { start(Sandbox::Protection::None); })),
      m_table(new GradeTable(this)), m_legend(new ElidedLabel("muted", this)),
      m_open(addButton("open", QT_TR_NOOP("Open this game"), [this] { m_table->openChosen(); })),
      m_save(addButton("save", QT_TR_NOOP("Save as CSV…"), [this] { chooseWhereToSave(); })),
      m_close(addButton("close", QT_TR_NOOP("Close"), [this] { reject(); })) {
    m_open->setDefault(true);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_progress->setTextVisible(false);
    layOut();
    sizeWithinWindow(*this, {1360, 760});
    connect(m_table, &GradeTable::rowOpened, this, [this](const QString& path, const QString& id) {
        emit rowOpened(path, id, m_table->book().judges);
    });
    followLanguage(this, [this] { showState(); });
}

/// One with no text gets it from showState().
QPushButton* GradeDialog::addButton(const char* name, const char* text,
                                    const std::function<void()>& action) {
    auto* button = new QPushButton(this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    if (text) followLanguage(button, [button, text] { button->setText(tr(text)); });
    return button;
}

void GradeDialog::layOut() {
    auto* layout = new QVBoxLayout(this);
    const auto addRow = [layout](std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        for (QWidget* widget : widgets) row->addWidget(widget, row->count() == 0 ? 1 : 0);
    };
    addRow({m_heading, m_chooseFolder, m_chooseJudge});
    addRow({m_status, m_progress, m_stopOrRepeat, m_trust});
    layout->addWidget(m_table, 1);
    addRow({m_legend, m_open, m_save, m_close});
}

void GradeDialog::present() {
    open();
    if (m_folder.isEmpty()) chooseHandIns();
}

void GradeDialog::chooseHandIns() {
    chooseFolder(tr("Choose the folder with the hand-ins"), &GradeDialog::grade);
}

void GradeDialog::switchExercises() {
    if (!m_judges.empty()) return useJudges({});
    chooseFolder(tr("Choose the game that has your exercises"), &GradeDialog::gradeBy);
}

void GradeDialog::stopOrRepeat() {
    if (isGrading()) return end(State::Idle, tr("Stopped. The table is not complete."));
    start(Sandbox::Protection::Bubblewrap);
}

void GradeDialog::chooseFolder(const QString& title, void (GradeDialog::*use)(const QString&)) {
    auto* dialog = new QFileDialog(this, title, m_folder.isEmpty() ? QDir::homePath() : m_folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void GradeDialog::grade(const QString& folder) {
    m_folder = folder;
    start(Sandbox::Protection::Bubblewrap);
}

void GradeDialog::gradeBy(const QString& gameFolder) {
    const Result<GameFolder> game = GameFolder::open(gameFolder);
    const Result<Judge> judge = game ? Judge::of(*game) : game.error();
    if (!judge) return say(judge.error().message);
    useJudges({*judge});
}

void GradeDialog::useJudges(std::vector<Judge> judges) {
    m_judges = std::move(judges);
    m_folder.isEmpty() ? showState() : start(Sandbox::Protection::Bubblewrap);
}

void GradeDialog::start(Sandbox::Protection protection) {
    const Result<std::vector<Judge>> judges = m_judges.empty() ? Judge::stock() : m_judges;
    if (!judges) return end(State::Idle, judges.error().message);
    m_table->reset({m_folder, *judges});
    m_grading = std::make_unique<Grading>(
        Grading::Request{m_folder, *judges, presentLanguage(), protection});
    const Grading* grading = m_grading.get();
    connect(grading, &Grading::graded, m_table, &GradeTable::add);
    connect(grading, &Grading::progressed, this, [this](int done, int total) {
        m_progress->setRange(0, total);
        m_progress->setValue(done);
        say(tr("Hand-ins checked: %1 of %2.").arg(done).arg(total));
        showState();
    });
    connect(grading, &Grading::finished, this, [this] { end(State::Done, m_status->text()); });
    connect(grading, &Grading::failed, this,
            [this](const Error& error) { end(State::Idle, error.message); });
    connect(grading, &Grading::unprotected, this, [this](const Error& error) {
        end(State::Unprotected, error.message + '\n' +
                                    tr("Nothing was run. Without it, a hand-in can do all that you "
                                       "can on this computer."));
    });
    m_state = State::Grading;
    m_progress->setRange(0, 0);
    say(tr("Looking for hand-ins…"));
    showState();
    m_table->setFocus();
}

/// Later, because this can be called from the grading's own signal.
void GradeDialog::end(State state, const QString& text) {
    if (m_grading) {
        m_grading->disconnect();
        m_grading->setParent(this);
        m_grading.release()->deleteLater();
    }
    m_state = state;
    say(text);
    showState();
}

void GradeDialog::chooseWhereToSave() {
    const QString commas = tr("CSV for a spreadsheet in English (*.csv)");
    const QString semicolons = tr("CSV for a spreadsheet in Spanish (*.csv)");
    auto* dialog = new QFileDialog(this, tr("Save the table"), m_folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({commas, semicolons});
    dialog->selectNameFilter(presentLanguage() == Language::Spanish ? semicolons : commas);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile(tr("grades") + ".csv");
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, commas](const QString& path) {
        saveCsv(path, dialog->selectedNameFilter() == commas ? Csv::Separator::Comma
                                                             : Csv::Separator::Semicolon);
    });
    dialog->open();
}

void GradeDialog::saveCsv(const QString& path, Csv::Separator separator) {
    const Failure failure =
        Files::write(path, GradeCsv::of(m_table->book(), presentLanguage(), separator));
    say(failure ? failure->message : tr("The table is saved as “%1”.").arg(path));
}

void GradeDialog::say(const QString& text) { m_status->setText(text); }

void GradeDialog::showState() {
    setWindowTitle(tr("Grade a class"));
    m_heading->setText(m_folder.isEmpty() ? windowTitle() : m_folder);
    m_chooseJudge->setText(m_judges.empty() ? tr("Use my own exercises…")
                                            : tr("Use the stock exercises"));
    m_progress->setAccessibleName(tr("Hand-ins checked"));
    m_progress->setVisible(isGrading());
    m_stopOrRepeat->setText(isGrading() ? tr("Stop") : tr("Grade again"));
    m_stopOrRepeat->setEnabled(!m_folder.isEmpty());
    m_trust->setVisible(m_state == State::Unprotected);
    m_legend->setText(tr("✓ passed   ✗ not passed   – not started   ? not checked"));
    m_open->setEnabled(!m_table->book().rows.empty());
    m_save->setEnabled(m_state == State::Done);
}

} // namespace palanca

#include "shell/classroom/HandInDialog.h"

#include "kit/look/Widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace palanca {
namespace {

constexpr int mostWarningsShown = 6;

QStringList namesOfFiles(const FileSet& files) {
    QStringList names;
    for (const auto& file : files) names << file.first;
    return names;
}

} // namespace

HandInDialog::HandInDialog(const HandIn& handIn, const QStringList& warnings,
                           const QStringList& leftOut, QWidget* parent)
    : QDialog(parent), m_files(withRole(new QTreeWidget(this), "table")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Hand in"));
    QLabel* caption = plainLabel("muted", this);
    caption->setText(tr("The hand-in will hold your name, %1, and these files. Nothing else goes "
                        "into it.")
                         .arg(handIn.learner));
    caption->setWordWrap(true);

    m_files->setAccessibleName(tr("Files in the hand-in"));
    m_files->setHeaderHidden(true);
    m_files->setRootIsDecorated(false);
    m_files->setItemsExpandable(false);
    if (const QString title = handIn.assignment["title"].toString(); !title.isEmpty())
        addGroup(tr("For the assignment"), {title});
    for (const HandedGame& game : handIn.games)
        addGroup(game.title.in(presentLanguage()), linesFor(game));
    if (!handIn.recordings.empty()) addGroup(tr("Recordings"), namesOfFiles(handIn.recordings));
    if (!leftOut.isEmpty()) addGroup(tr("Left out, since you changed nothing there"), leftOut);

    QLabel* warning = plainLabel("notice", this);
    warning->setObjectName("warning");
    warning->setWordWrap(true);
    warning->setMargin(8);
    warning->setText(warnings.mid(0, mostWarningsShown).join('\n') + '\n' +
                     tr("Your teacher cannot play it like this, and only the exercises that you "
                        "have passed will count. Mend it first, or save the hand-in anyway."));
    warning->setHidden(warnings.isEmpty());
    if (!warnings.isEmpty()) setAccessibleDescription(warning->text());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* save = buttons->addButton(tr("Save the hand-in…"), QDialogButtonBox::AcceptRole);
    save->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(caption);
    layout->addWidget(m_files);
    layout->addWidget(warning);
    layout->addWidget(buttons);
    sizeWithinWindow(*this, {560, 480});
    save->setFocus();
}

void HandInDialog::addGroup(const QString& title, const QStringList& lines) {
    auto* group = new QTreeWidgetItem(m_files, {title});
    QFont bold;
    bold.setBold(true);
    group->setFont(0, bold);
    for (const QString& line : lines) new QTreeWidgetItem(group, {line});
    group->setExpanded(true);
}

/// The learner never chose the names of what the workspace keeps, so those are put in words.
QStringList HandInDialog::linesFor(const HandedGame& game) {
    QStringList lines = namesOfFiles(game.files);
    int passes = 0;
    int halfMended = 0;
    for (const QString& name : namesOfFiles(game.kept)) {
        if (name == "progress.json")
            lines << tr("Your progress: exercises, answers and scores");
        else if (name == "original.cpp")
            lines << tr("The code that you started from");
        else if (name.startsWith("history/"))
            passes++;
        else if (name.startsWith("tasks/"))
            halfMended++;
        else
            lines << name;
    }
    if (passes > 0) lines << tr("Versions of your code that passed an exercise: %1").arg(passes);
    if (halfMended > 0) lines << tr("Half-mended programs: %1").arg(halfMended);
    return lines;
}

} // namespace palanca

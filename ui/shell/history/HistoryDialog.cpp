#include "shell/history/HistoryDialog.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "system/Files.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace palanca {

HistoryDialog::HistoryDialog(OpenGame& game, QWidget* parent)
    : QDialog(parent), m_game(game), m_versions(new QListWidget(this)),
      m_caption(plainLabel("muted", this)), m_diff(new DiffView(this)) {
    setWindowTitle(tr("History of your code"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_restore = buttons->addButton(tr("Restore this version"), QDialogButtonBox::AcceptRole);
    m_restore->setObjectName("restore");
    m_restore->setDefault(true);
    m_versions->setAccessibleName(tr("Versions"));
    m_versions->setFixedWidth(zoomed(270));
    m_versions->setWordWrap(true);
    m_versions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_caption->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_versions, 0, 0, 2, 1);
    layout->addWidget(m_caption, 0, 1);
    layout->addWidget(m_diff, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    sizeWithinWindow(*this, {1100, 640});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &HistoryDialog::restoreChosen);
    connect(m_versions, &QListWidget::currentRowChanged, this, &HistoryDialog::showChosen);
    listVersions();
    m_versions->setCurrentRow(0);
}

void HistoryDialog::listVersions() {
    std::set<History::Reason> seen;
    for (const History::Version& version : m_game.file().history().versions()) {
        const QString when = QLocale().toString(version.time.toLocalTime(), "d MMM yyyy, HH:mm:ss");
        auto* item = new QListWidgetItem(
            describe(version.reason, seen.insert(version.reason).second) + '\n' + when, m_versions);
        item->setData(Qt::UserRole, version.path);
    }
    new QListWidgetItem(tr("The original") + '\n' + tr("Before any change of yours"), m_versions);
}

QString HistoryDialog::describe(History::Reason reason, bool isLatestOfItsKind) {
    switch (reason) {
    case History::Reason::Worked:
        return isLatestOfItsKind ? tr("The last version that worked")
                                 : tr("An earlier version that worked");
    case History::Reason::Replaced: return tr("Yours, before it was replaced");
    case History::Reason::Passed: return tr("It passed an exercise");
    case History::Reason::Elsewhere: break;
    }
    return tr("From another program or another copy");
}

Result<std::string> HistoryDialog::chosenText() const {
    const QString path = m_versions->currentItem()->data(Qt::UserRole).toString();
    return path.isEmpty() ? m_game.file().latestOriginal() : Files::readText(path);
}

void HistoryDialog::showChosen() {
    const Result<std::string> chosen = chosenText();
    const std::string& present = m_game.file().ownText();
    const auto shown = [this](const std::string& text) {
        return presentLanguage() == Language::Spanish ? m_game.teaching().comments.toSpanish(text)
                                                      : text;
    };
    m_diff->compare(shown(present), shown(chosen ? *chosen : present));
    m_restore->setEnabled(chosen && *chosen != present);
    m_caption->setText(
        chosen ? tr("Restoring takes out the lines marked − and brings back those marked +. Your "
                    "present code stays in this history.")
               : chosen.error().message);
}

void HistoryDialog::restoreChosen() {
    const Result<std::string> chosen = chosenText();
    if (const Failure failure = chosen ? m_game.file().restore(*chosen) : chosen.error())
        return m_caption->setText(failure->message);
    accept();
}

} // namespace palanca

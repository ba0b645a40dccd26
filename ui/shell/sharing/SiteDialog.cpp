#include "shell/sharing/SiteDialog.h"

#include "kit/look/Widgets.h"
#include "system/Advice.h"
#include "system/Confinement.h"
#include "system/Installation.h"
#include "system/Languages.h"
#include "system/Names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace palanca {

SiteDialog::SiteDialog(QWidget* parent)
    : QDialog(parent), m_choices(new QWidget(this)),
      m_names(new QCheckBox(tr("Show the learners' names on their games"), this)),
      m_log(new QPlainTextEdit(this)), m_open(new QPushButton(tr("Open the site"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Make a web site"));
    QLabel* how = plainLabel("", this);
    how->setText(
        tr("It is a folder with a page for each game and an index of cards. It opens from a "
           "USB stick, or from any site that holds plain files. What should go in it?"));
    how->setWordWrap(true);
    auto* choices = new QHBoxLayout(m_choices);
    choices->setContentsMargins({});
    const auto offer = [this, choices](const QString& text, const auto& choose) {
        auto* button = new QPushButton(text, this);
        choices->addWidget(button);
        setTabOrder(m_log->previousInFocusChain(), button);
        connect(button, &QPushButton::clicked, this, choose);
    };
    const auto ofClass = [this](const QString& download) {
        if (!download.isEmpty()) choosePlace(download);
    };
    offer(tr("The five lessons…"), [this] { choosePlace({}); });
    offer(tr("A class's ZIP…"), [this, ofClass] {
        ofClass(QFileDialog::getOpenFileName(this, tr("Choose the class's work"), {}, "*.zip"));
    });
    offer(tr("A class's folder…"), [this, ofClass] {
        ofClass(QFileDialog::getExistingDirectory(this, tr("Choose the class's work")));
    });
    m_log->setReadOnly(true);
    m_log->setAccessibleName(tr("The pages that are written"));
    m_log->setPlaceholderText(tr("Each page is listed here as it is written."));
    m_open->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    buttons->addButton(m_open, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{how, m_names, m_choices, m_log, buttons})
        layout->addWidget(widget);
    sizeWithinWindow(*this, {640, 400});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder + "/index.html")); });
    m_export.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_export, &QProcess::readyRead, this, [this] {
        while (m_export.canReadLine())
            m_log->appendPlainText(QString::fromUtf8(m_export.readLine()).chopped(1));
    });
    connect(&m_export, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        finish(code == 0 && status == QProcess::NormalExit);
    });
    connect(&m_export, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) finish(false);
    });
}

SiteDialog::~SiteDialog() {
    m_export.disconnect(this);
    endWithChildren(m_export);
}

void SiteDialog::finish(bool isWhole) {
    m_log->appendPlainText(
        '\n' + (isWhole ? tr("The site is ready. It starts at %1").arg(m_folder + "/index.html")
                        : tr("The site could not be finished.")));
    m_choices->setEnabled(true);
    m_open->setEnabled(isWhole);
}

void SiteDialog::choosePlace(const QString& download) {
    const QString place =
        QFileDialog::getExistingDirectory(this, tr("Choose where to put the site"));
    if (!place.isEmpty()) write(place, download);
}

bool SiteDialog::isTrusted() {
    QMessageBox question(QMessageBox::Warning, windowTitle(),
                         Advice::lackOfSandbox() + "\n\n" +
                             tr("A hand-in could put any of your files into its page."),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* trust =
        question.addButton(tr("I trust them all: build anyway"), QMessageBox::AcceptRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == trust;
}

void SiteDialog::write(const QString& place, const QString& download) {
    m_folder = place;
    for (int number = 1; QFileInfo::exists(m_folder); number++)
        m_folder = place + '/' +
                   numberedName(download.isEmpty() ? tr("lessons") : tr("games"), '-', number);
    QStringList arguments{"export", "--lang", languageCode(presentLanguage()), m_folder};
    arguments << (download.isEmpty() ? "--lessons" : "--class=" + download);
    if (!download.isEmpty() && m_names->isChecked()) arguments << "--names";
    if (!download.isEmpty() && !sandboxStarts()) {
        if (!isTrusted()) return;
        arguments << "--trust";
    }
    m_choices->setEnabled(false);
    m_open->setEnabled(false);
    m_log->setPlainText(tr("Writing the pages…"));
    startConfined(m_export, installation::program(), arguments, {});
}

} // namespace palanca

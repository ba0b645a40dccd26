#include "shell/sharing/SiteDialog.h"

#include "kit/look/Widgets.h"
#include "system/Installation.h"
#include "system/Languages.h"
#include "system/Names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace palanca {

SiteDialog::SiteDialog(QWidget* parent)
    : QDialog(parent), m_choices(new QWidget(this)),
      m_names(new QCheckBox(tr("Show the learners' names on their games"), this)),
      m_log(new QPlainTextEdit(this)) {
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
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{how, m_names, m_choices, m_log, buttons})
        layout->addWidget(widget);
    sizeWithinWindow(*this, {640, 400});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_export.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_export, &QProcess::readyRead, this, [this] {
        while (m_export.canReadLine())
            m_log->appendPlainText(QString::fromUtf8(m_export.readLine()).trimmed());
    });
    connect(&m_export, &QProcess::finished, this, [this](int status) {
        if (status == 0)
            m_log->appendPlainText(
                '\n' + tr("The site is ready. It starts at %1").arg(m_folder + "/index.html"));
        m_choices->setEnabled(true);
    });
}

SiteDialog::~SiteDialog() {
    m_export.disconnect(this);
    m_export.kill();
    m_export.waitForFinished();
}

void SiteDialog::choosePlace(const QString& download) {
    const QString place =
        QFileDialog::getExistingDirectory(this, tr("Choose where to put the site"));
    if (!place.isEmpty()) write(place, download);
}

void SiteDialog::write(const QString& place, const QString& download) {
    m_folder = place;
    for (int number = 1; QFileInfo::exists(m_folder); number++)
        m_folder = place + '/' +
                   numberedName(download.isEmpty() ? tr("lessons") : tr("games"), '-', number);
    QStringList arguments{"export", "--lang", languageCode(presentLanguage()), m_folder};
    arguments << (download.isEmpty() ? "--lessons" : "--class=" + download);
    if (m_names->isChecked()) arguments << "--names";
    m_choices->setEnabled(false);
    m_log->setPlainText(tr("Writing the pages…"));
    m_export.start(installation::program(), arguments);
}

} // namespace palanca

#include "shell/sharing/ShareDialog.h"

#include "kit/look/Widgets.h"
#include "system/Names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

#include <algorithm>

namespace palanca {

ShareDialog::ShareDialog(WebGame game, const QString& learner, QWidget* parent)
    : QDialog(parent), m_game(std::move(game)),
      m_lesson(new QCheckBox(tr("With its lesson, sliders and code"), this)),
      m_signed(new QCheckBox(tr("Show my name:"), this)), m_name(new QLineEdit(learner, this)),
      m_status(plainLabel("", this)), m_page(new QPushButton(tr("Save the page…"), this)),
      m_zip(new QPushButton(tr("Save for itch.io…"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Share as a web page"));
    QLabel* how = plainLabel("", this);
    how->setText(
        tr("Your game becomes one file: send it to a friend, who opens it in a browser, or "
           "put it on a site such as itch.io and send the link, which is easiest for a phone."));
    how->setWordWrap(true);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_signed->setObjectName("signed");
    m_page->setObjectName("savePage");
    m_name->setAccessibleName(tr("My name"));
    m_name->setMaxLength(80);
    m_name->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(m_zip, QDialogButtonBox::ActionRole);
    buttons->addButton(m_page, QDialogButtonBox::AcceptRole);
    m_page->setDefault(true);

    auto* signature = new QHBoxLayout;
    signature->addWidget(m_signed);
    signature->addWidget(m_name, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(how);
    layout->addWidget(m_lesson);
    layout->addLayout(signature);
    layout->addWidget(m_status, 1);
    layout->addWidget(buttons);
    sizeWithinWindow(*this, {540, 260});

    connect(m_signed, &QCheckBox::toggled, m_name, &QWidget::setEnabled);
    connect(m_page, &QPushButton::clicked, this, [this] { chooseFile(firstPath("html")); });
    connect(m_zip, &QPushButton::clicked, this, [this] { chooseFile(firstPath("zip")); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_builder, &Builder::finished, this, &ShareDialog::onBuilt);
    tell(tr("Getting the game ready…"), false);
    m_builder.buildForWeb(m_game.source);
}

ShareDialog::~ShareDialog() {
    if (m_writer) m_writer->wait();
}

void ShareDialog::onBuilt(const BuildResult& build) {
    m_build = build;
    const Failure objection = WebPage::objection(m_game.source, build);
    tell(objection ? objection->message : QString(), !objection);
}

void ShareDialog::tell(const QString& text, bool canSave) {
    m_status->setText(text);
    resize(width(), std::max(height(), heightForWidth(width())));
    m_page->setEnabled(canSave);
    m_zip->setEnabled(canSave);
}

void ShareDialog::reject() {
    if (!m_writer || m_writer->isFinished()) QDialog::reject();
}

QString ShareDialog::firstPath(const QString& suffix) const {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + '/' +
           asFileName(m_game.folder.title.in(presentLanguage())) + '.' + suffix;
}

/// Qt adds no suffix to a name such as “Pong 2.0”, and so has not asked about replacing that file.
void ShareDialog::chooseFile(const QString& proposed) {
    const QFileInfo file(proposed);
    const QString suffix = file.suffix();
    auto* dialog = new QFileDialog(
        this, windowTitle(), file.dir().exists() ? file.path() : QDir::homePath(), "*." + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(file.fileName());
    connect(dialog, &QFileDialog::fileSelected, this, [this, suffix](const QString& path) {
        if (hasSuffix(path, suffix)) return save(path);
        const QString whole = path + '.' + suffix;
        QFileInfo::exists(whole) ? chooseFile(whole) : save(whole);
    });
    dialog->open();
}

/// On a thread, since a song takes seconds to pack.
void ShareDialog::save(const QString& path) {
    m_game.withLesson = m_lesson->isChecked();
    m_game.author = m_signed->isChecked() ? m_name->text().simplified() : QString();
    tell(tr("Saving…"), false);
    if (m_writer) m_writer->wait();
    m_writer.reset(QThread::create([this, path] {
        const Result<QByteArray> page = WebPage::make(m_game, m_build);
        m_failure = page ? WebPage::save(path, *page) : page.error();
    }));
    connect(m_writer.get(), &QThread::finished, this, [this, path] {
        if (m_failure) return tell(m_failure->message, true);
        emit saved(path);
        accept();
    });
    m_writer->start();
}

} // namespace palanca

#include "panes/art/AssetDrop.h"

#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "kit/viewport/Viewport.h"
#include "system/MediaNames.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>
#include <QWindow>

namespace palanca {
namespace {

constexpr auto assetsBrought = "assets brought";
constexpr auto assetsRefused = "assets refused";
constexpr qsizetype mostAssetLines = 4;

/// A notice must leave room for the game.
QString firstAssetLines(QStringList lines) {
    if (lines.size() > mostAssetLines + 1) {
        const int rest = int(lines.size() - mostAssetLines);
        lines.resize(mostAssetLines);
        lines << AssetDrop::tr("The same goes for %1 more files.").arg(rest);
    }
    return lines.join('\n');
}

} // namespace

AssetDrop::AssetDrop(OpenGame& game, Workspace& workspace, Actions& actions, NoticeBar& notices,
                     Viewport& viewport)
    : QObject(&viewport), m_game(game), m_workspace(workspace), m_notices(notices),
      m_viewport(viewport),
      m_lastFolder(QStandardPaths::writableLocation(QStandardPaths::HomeLocation)) {
    const auto findPictures = [this] {
        m_viewport.pictures().setFolders(m_game.assetFolders());
        m_viewport.refresh();
    };
    findPictures();
    m_reading.setMaxThreadCount(1); // so that files arrive in the order that they were dropped
    connect(&game, &OpenGame::assetsChanged, this, findPictures);
    connect(actions.addFiles, &QAction::triggered, this, &AssetDrop::choose);
    // Ahead of the widgets, or the editor would take a file's address for text.
    qApp->installEventFilter(this);
}

bool AssetDrop::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;
    return m_viewport.isVisible() && watched == m_viewport.window()->windowHandle() &&
           takeDrag(*static_cast<QDropEvent*>(event));
}

bool AssetDrop::takeDrag(QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    if (urls.isEmpty()) return false;
    event.setDropAction(Qt::CopyAction); // after a move, the file manager would delete the file
    event.accept();
    if (event.type() != QEvent::Drop) return true;

    QStringList paths;
    for (const QUrl& url : urls) paths << url.toLocalFile();
    // Afterwards, since the program that the files come from is waiting.
    QMetaObject::invokeMethod(
        this, [this, paths] { bring(paths); }, Qt::QueuedConnection);
    return true;
}

void AssetDrop::choose() {
    auto* dialog = new QFileDialog(
        &m_viewport, tr("Add pictures or sounds"), m_lastFolder,
        tr("Pictures and sounds (%1);;All files (*)").arg(mediaPatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this, dialog](const QStringList& paths) {
        m_lastFolder = dialog->directory().path();
        bring(paths);
    });
    dialog->open();
}

void AssetDrop::bring(const QStringList& paths) {
    m_notices.withdraw(assetsBrought);
    m_notices.withdraw(assetsRefused);
    if (paths.contains(QString()))
        return m_notices.post(
            {tr("Save the file on this computer first, and then drop it here."), assetsRefused});
    if (paths.size() > AssetImport::mostFilesAtOnce)
        return m_notices.post(
            {tr("Bring at most %1 files at a time.").arg(AssetImport::mostFilesAtOnce),
             assetsRefused});

    m_notices.post({tr("Reading the files…"), assetsBrought});
    m_reading.start([this, paths] {
        std::vector<Result<ImportedAsset>> files;
        for (const QString& path : paths) files.push_back(AssetImport::read(path));
        QMetaObject::invokeMethod(this, [this, files] { store(files); });
    });
}

void AssetDrop::store(const std::vector<Result<ImportedAsset>>& files) {
    m_notices.withdraw(assetsBrought);
    std::vector<ImportedAsset> assets;
    QStringList refusals;
    const auto keep = [this](const QString& target, const QByteArray& bytes) {
        m_workspace.keepFile(target, bytes);
        return Failure();
    };
    const QString attic = m_workspace.folderOf(m_game.folder()) + "/replaced";
    for (const Result<ImportedAsset>& file : files) {
        const Result<ImportedAsset> asset =
            file ? AssetImport::store(*file, m_game.assetFolders().first(), attic, keep) : file;
        if (asset)
            assets.push_back(*asset);
        else
            refusals << asset.error().message;
    }
    if (!assets.empty()) {
        emit m_game.assetsChanged();
        tellHowToUse(assets);
    }
    if (!refusals.isEmpty()) m_notices.post({firstAssetLines(refusals), assetsRefused});
    // That they are still waiting to be saved matters more than how to use them.
    if (const Failure waiting = m_workspace.saver().failure())
        emit m_workspace.saver().failed(*waiting);
}

void AssetDrop::tellHowToUse(const std::vector<ImportedAsset>& assets) {
    QStringList sentences;
    QStringList code;
    for (const ImportedAsset& asset : assets) {
        sentences << describe(asset);
        if (!lineThatNames(m_game.document().text(), asset.name)) code << asset.code();
    }
    NoticeBar::Notice notice{firstAssetLines(sentences), assetsBrought};
    if (!code.isEmpty()) {
        notice.buttonText = tr("Copy the code");
        notice.onButton = [code] { QApplication::clipboard()->setText(code.join('\n')); };
    }
    m_notices.post(std::move(notice));
}

QString AssetDrop::describe(const ImportedAsset& asset) {
    const std::optional<CodeLine> use = lineThatNames(m_game.document().text(), asset.name);
    QString sentence = use ? tr("“%1” is in your game now. Line %2 already uses it:  %3")
                                 .arg(asset.name, QString::number(use->number), use->text)
                           : tr("“%1” is in your game now. To use it, write this in %2():  %3")
                                 .arg(asset.name, asset.function(), asset.code());
    if (asset.wasAdjusted)
        sentence += '\n' + tr("The copy is upright, and %1 × %2 pixels.")
                               .arg(asset.pixels.width())
                               .arg(asset.pixels.height());
    if (asset.keptCopy.isEmpty()) return sentence;
    return sentence + '\n' + tr("The file that it replaces is kept as %1").arg(asset.keptCopy);
}

} // namespace palanca

#include "workspace/SourceFile.h"

#include "base/Encoding.h"
#include "base/Files.h"
#include "workspace/Layout.h"

#include <QDir>
#include <QLockFile>

namespace palanca {
namespace {

using namespace std::chrono_literals;
constexpr auto saveDelay = 700ms; // from the first unsaved edit, so steady typing is saved too
constexpr auto saveRetryDelay = 5s;
constexpr auto settleDelay = 150ms; // another editor may empty the file before it fills it
constexpr qint64 largestFileToKeep = 64 << 20;

/// Always UTF-8, which the compiler reads, but with the line ends and mark that the file had.
QByteArray inStyleOf(const QByteArray& model, const std::string& text) {
    QByteArray bytes = QByteArray::fromStdString(text);
    if (decodeText(model).contains("\r\n")) bytes.replace("\n", "\r\n");
    return QStringConverter::encodingForData(model) ? "\xEF\xBB\xBF" + bytes : bytes;
}

/// The values that `text` has changed, if nothing else sets it apart from `original`.
std::optional<Assignments> valuesIfOnlyTuned(const std::string& original, const std::string& text) {
    SourceDocument document(original, text);
    const Assignments originals = document.tunedAwayFrom();
    Assignments tuned = originals;
    for (Assignment& value : tuned) value.value = document.constant(value.name)->value;
    document.setValues(originals);
    if (document.text() != original) return std::nullopt;
    return tuned;
}

} // namespace

Result<std::unique_ptr<SourceFile>> SourceFile::open(Workspace& workspace, const GameFolder& game) {
    const Result<std::string> shipped = Files::readText(game.sourcePath());
    if (!shipped) return shipped.error();
    std::unique_ptr<SourceFile> file(new SourceFile(workspace, game));
    file->load(*shipped);
    return file;
}

bool SourceFile::isEditedInPlace(const GameFolder& game) {
    return !game.isStock && QFileInfo(game.sourcePath()).isWritable() &&
           QFileInfo(game.path).isWritable();
}

SourceFile::SourceFile(Workspace& workspace, GameFolder game)
    : m_workspace(workspace), m_game(std::move(game)), m_inPlace(isEditedInPlace(m_game)) {
    m_saveTimer.setSingleShot(true);
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(settleDelay);
    connect(&m_saveTimer, &QTimer::timeout, this, &SourceFile::save);
    connect(&m_settleTimer, &QTimer::timeout, this, &SourceFile::onDiskChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settleTimer,
            qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settleTimer,
            qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::moved, this, &SourceFile::onWorkspaceMoved);
}

SourceFile::~SourceFile() {
    if (m_document && !isSaved()) write();
}

QString SourceFile::path() const {
    return m_inPlace ? m_game.sourcePath() : m_workspace.folderOf(m_game) + "/game.cpp";
}

History SourceFile::history() const {
    return History(m_workspace.folderOf(m_game) + '/' + layout::history);
}

void SourceFile::load(const std::string& shipped) {
    m_shipped = shipped;
    const Result<std::string> keptOriginal = Files::readText(originalPath());
    const Result<std::string> learners = Files::readText(path());
    if (!learners && QFile::exists(path())) m_loadFailure = learners.error();
    if (const Result<QByteArray> bytes = Files::read(path()); bytes && learners)
        m_savedBytes = *bytes;
    m_savedText = learners ? *learners : shipped;

    std::string original = keptOriginal && learners ? *keptOriginal : shipped;
    std::string text = m_savedText;
    // A source that was only tuned follows a new original, keeping the values that were changed.
    if (!m_inPlace && text == shipped) original = shipped;
    if (!m_inPlace && original != shipped) {
        const std::optional<Assignments> tuned = valuesIfOnlyTuned(original, text);
        if (tuned && !history().keep(m_savedBytes, History::Reason::Replaced)) {
            original = shipped;
            text = withValues(shipped, *tuned);
        }
    }

    m_document = std::make_unique<SourceDocument>(original, text);
    connect(m_document.get(), &SourceDocument::changed, this, [this] {
        if (!m_saveTimer.isActive() || m_saveTimer.remainingTimeAsDuration() > saveDelay)
            m_saveTimer.start(saveDelay);
    });
    if (!isSaved()) m_saveTimer.start(0ms);
    watch();
}

bool SourceFile::save() {
    m_saveTimer.stop();
    if (const Failure failure = isSaved() ? std::nullopt : write()) {
        m_saveTimer.start(saveRetryDelay);
        emit m_workspace.saveFailed(*failure);
        return false;
    }
    watch();
    emit saved();
    return true;
}

Failure SourceFile::write() {
    if (m_document->text().size() > std::size_t(Files::textLimit))
        return Error{tr("The code is not saved, because it is longer than the limit of 1 MiB.")};
    if (Failure failure = m_workspace.outOfReach()) return failure;
    // Two windows take turns. Should the lock be impossible, saving still matters more.
    QDir().mkpath(m_workspace.folderOf(m_game));
    QLockFile lock(m_workspace.folderOf(m_game) + "/.lock");
    lock.tryLock(200);

    const QByteArray bytes = inStyleOf(m_savedBytes, m_document->text());
    bool conflict = false;
    if (QFileInfo(path()).isFile()) {
        const Result<QByteArray> onDisk = Files::read(path(), largestFileToKeep);
        if (!onDisk) return onDisk.error();
        conflict = *onDisk != m_savedBytes && *onDisk != bytes;
        if (Failure failure =
                conflict ? history().keep(*onDisk, History::Reason::Elsewhere) : std::nullopt)
            return failure;
    }
    if (Failure failure = Files::write(path(), bytes)) return failure;
    m_savedBytes = bytes;
    m_savedText = m_document->text();
    if (conflict) emit keptBoth();

    const Result<std::string> keptOriginal = Files::readText(originalPath());
    if (keptOriginal && *keptOriginal == m_document->original()) return std::nullopt;
    return Files::write(originalPath(), m_document->original());
}

Failure SourceFile::restore(const std::string& text) {
    if (text == m_document->text()) return std::nullopt;
    if (Failure failure = history().keep(m_document->text(), History::Reason::Replaced))
        return failure;
    m_document->setText(text);
    return std::nullopt;
}

/// An atomic save replaces the file, which ends the watch on it, so its folder is watched too.
void SourceFile::watch() {
    if (m_workspace.outOfReach()) return;
    const QString folder = QFileInfo(path()).path();
    QDir().mkpath(folder);
    for (const QString& watched : {path(), folder})
        if (QFile::exists(watched)) m_watcher.addPath(watched);
}

void SourceFile::onWorkspaceMoved() {
    const QString place = m_workspace.placeNow(m_game.path);
    if (place == m_game.path) {
        if (m_inPlace && save()) return;
        m_inPlace = false; // its folder stayed behind and takes no saves, so the workspace does
    }
    m_game.path = place;
    m_savedText.clear(); // so that it is written in its new place
    save();
}

void SourceFile::onDiskChanged() {
    watch();
    const Result<QByteArray> bytes = Files::read(path());
    if (!bytes || *bytes == m_savedBytes || !isSaved()) return; // the next save keeps both
    const Result<std::string> text = Files::readText(path());
    if (!text) return;
    const bool differs = *text != m_savedText;
    if (differs && restore(*text)) return;
    m_savedBytes = *bytes;
    m_savedText = *text;
    if (differs) emit takenUp();
}

} // namespace palanca

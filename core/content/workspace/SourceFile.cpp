#include "content/workspace/SourceFile.h"

#include "content/workspace/Layout.h"
#include "content/workspace/Learners.h"
#include "system/Encoding.h"
#include "system/Files.h"
#include "system/OperatingSystem.h"

#include <QDir>
#include <QLockFile>

namespace palanca {
namespace {

using namespace std::chrono_literals;
constexpr auto saveDelay = 700ms;   // from the first unsaved edit, so steady typing is saved too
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

bool isWritableGame(const GameFolder& game) {
    return !game.isStock && QFileInfo(game.sourcePath()).isWritable() && os::mayWriteIn(game.path);
}

} // namespace

Result<std::unique_ptr<SourceFile>> SourceFile::open(Workspace& workspace, const GameFolder& game) {
    const Result<std::string> shipped = Files::readText(game.sourcePath());
    if (!shipped) return shipped.error();
    std::unique_ptr<SourceFile> file(new SourceFile(workspace, game));
    file->load(*shipped);
    return file;
}

bool SourceFile::isEditedInPlace(const Workspace& workspace, const GameFolder& game) {
    if (!offersChoiceOfPlace(workspace, game)) return isWritableGame(game);
    const QJsonValue chosen = workspace.get(settings::editedInPlace, game);
    if (chosen.isBool()) return chosen.toBool();
    if (game.isChapter()) return false; // the next chapter starts from the learner's copy
    return workspace.get(settings::learner).isEmpty() && !Learners(workspace.home()).isShared();
}

bool SourceFile::offersChoiceOfPlace(const Workspace& workspace, const GameFolder& game) {
    return isWritableGame(game) && !game.isInside(workspace.ownFolder()) &&
           !game.isInside(workspace.receivedFolder());
}

SourceFile::SourceFile(Workspace& workspace, GameFolder game)
    : m_workspace(workspace), m_game(std::move(game)),
      m_inPlace(isEditedInPlace(workspace, m_game)) {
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
    blockSignals(true);
    if (m_document && !isSaved()) save();
    m_workspace.saver().giveUp(jobName());
}

QString SourceFile::jobName() const { return "code " + QString::number(quintptr(this)); }

QString SourceFile::path() const {
    return m_inPlace ? m_game.sourcePath() : keptPath(layout::sourceFile);
}

History SourceFile::history() const { return History(keptPath(layout::history)); }

/// A learner who edited the folder itself, and now has a copy, left their changes in the folder.
/// Gives the folder's code without them.
std::string SourceFile::takeOverFromFolder(const std::string& inFolder) {
    const Result<std::string> original = Files::readText(keptPath(layout::originalFile));
    if (m_inPlace || m_game.isStock || !original || *original == inFolder) return inFolder;
    const QString leftPath = keptPath(layout::leftInFolderFile);
    if (!QFile::exists(path())) {
        m_workspace.keepFile(leftPath, QByteArray::fromStdString(inFolder));
        return *original;
    }
    const Result<std::string> left = Files::readText(leftPath);
    return left && *left == inFolder ? *original : inFolder;
}

void SourceFile::load(const std::string& inFolder) {
    m_shipped = takeOverFromFolder(inFolder);
    const std::string& shipped = m_shipped;
    const Result<std::string> keptOriginal = Files::readText(keptPath(layout::originalFile));
    const Result<std::string> learners = Files::readText(path());
    if (!learners && QFile::exists(path())) m_loadFailure = learners.error();
    m_savedText = shipped;
    if (const Result<QByteArray> bytes = Files::read(path()); bytes && learners)
        noteOnDisk(*bytes, *learners);

    std::string original = keptOriginal && learners ? *keptOriginal : shipped;
    std::string text = learners ? *learners : inFolder;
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
        if (!m_saveTimer.isActive()) m_saveTimer.start(saveDelay);
    });
    if (!isSaved()) m_saveTimer.start(0ms);
    watch();
}

void SourceFile::noteOnDisk(const QByteArray& bytes, const std::string& text) {
    m_savedBytes = bytes;
    m_savedText = text;
    m_savedTime = QFileInfo(path()).lastModified();
}

bool SourceFile::isSaved() const {
    return ownText() == m_savedText && !m_lacksOriginal &&
           (!m_savedTime.isValid() || QFileInfo(path()).isFile() || m_workspace.outOfReach());
}

bool SourceFile::save() {
    m_saveTimer.stop();
    if (!isSaved()) return m_workspace.saver().save(jobName(), [this] { return write(); });
    m_workspace.saver().giveUp(jobName()); // the edit that it waited with was undone
    watch();
    return true;
}

Failure SourceFile::write() {
    if (isSaved()) return std::nullopt;
    if (Failure failure = writeSource()) return failure;
    watch();
    emit saved();

    const QString originalPath = keptPath(layout::originalFile);
    const Result<std::string> kept = Files::readText(originalPath);
    Failure failure = kept && *kept == m_document->original()
                          ? std::nullopt
                          : Files::write(originalPath, m_document->original());
    m_lacksOriginal = failure.has_value();
    return failure;
}

Failure SourceFile::writeSource() {
    if (ownText().size() > std::size_t(Files::textLimit))
        return Error{tr("The code is not saved, because it is longer than the limit of 1 MiB.")};
    // Two windows take turns. Should the lock be impossible, saving still matters more.
    QDir().mkpath(m_workspace.folderOf(m_game));
    QLockFile lock(m_workspace.folderOf(m_game) + "/.lock");
    lock.tryLock(200);

    const QByteArray bytes = inStyleOf(m_savedBytes, ownText());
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
    noteOnDisk(bytes, ownText());
    if (conflict) emit keptBoth();
    return std::nullopt;
}

/// The document is not the learner's own while it holds the other program, so that the history
/// takes up the right one.
void SourceFile::lend(const std::string& text) {
    emit aboutToSwap();
    std::string own = ownText();
    m_document->showOther(text);
    m_aside = std::move(own);
    emit swapped();
}

void SourceFile::takeBack() {
    if (!m_aside) return;
    emit aboutToSwap();
    m_document->showOwn(*m_aside);
    m_aside.reset();
    emit swapped();
}

Failure SourceFile::restore(const std::string& text) {
    takeBack();
    if (text == ownText()) return std::nullopt;
    if (Failure failure = history().keep(ownText(), History::Reason::Replaced)) return failure;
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
    const Result<QByteArray> there = Files::read(path());
    if (ownText() == m_savedText && QFileInfo(path()).lastModified() > m_savedTime)
        takeUp();
    else if (m_savedTime.isValid() && !(there && *there == m_savedBytes))
        m_savedText.clear(); // it did not arrive, as when the former folder is gone
    save();
}

void SourceFile::onDiskChanged() {
    watch();
    if (ownText() != m_savedText) return; // the next save keeps both
    if (!isSaved())
        save();
    else if (takeUp())
        emit takenUp();
}

/// True if the file had another text, which the document now has.
bool SourceFile::takeUp() {
    const Result<QByteArray> bytes = Files::read(path());
    if (!bytes || *bytes == m_savedBytes) return false;
    const Result<std::string> text = Files::readText(path());
    if (!text) return false;
    const bool differs = *text != m_savedText;
    if (differs && restore(*text)) return false;
    noteOnDisk(*bytes, *text);
    return differs;
}

} // namespace palanca

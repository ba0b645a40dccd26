#include "content/workspace/Learners.h"

#include "content/workspace/Layout.h"
#include "content/workspace/Workspace.h"
#include "system/Names.h"

#include <QRegularExpression>
#include <QStorageInfo>

namespace palanca {
namespace {

std::optional<Learner> ownerOfWorkspace(const QString& folder) {
    const std::optional<QString> name = Workspace::ownerOf(folder);
    if (!name) return std::nullopt;
    return Learner{*name, folder};
}

/// Fit for any file system. The name itself is in the settings. Its rule is not asFileName()'s,
/// which drops the signs that this marks: “O'Neil” is kept in O_Neil.
QString learnerFolderName(QString name) {
    static const QRegularExpression unfit(R"([^\p{L}\p{M}\p{N} -])");
    return portableName(name.replace(unfit, "_").left(40).trimmed());
}

} // namespace

std::vector<Learner> Learners::added() const {
    std::vector<Learner> learners;
    const QDir folders(m_loginFolder + '/' + layout::learners);
    for (const QFileInfo& folder : folders.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString name = Workspace::ownerOf(folder.filePath()).value_or("");
        learners.push_back({name.isEmpty() ? folder.fileName() : name, folder.filePath()});
    }
    return learners;
}

std::vector<Learner> Learners::here() const {
    std::vector<Learner> learners = added();
    if (const std::optional<Learner> first = ownerOfWorkspace(m_loginFolder))
        learners.push_back(*first);
    // With its accents apart from its letters, Álvaro comes before Beatriz in any locale.
    std::ranges::sort(learners, {}, [](const Learner& learner) {
        return std::pair(learner.name.isEmpty(),
                         learner.name.normalized(QString::NormalizationForm_D).toCaseFolded());
    });
    return learners;
}

Result<QString> Learners::nameFrom(const QString& typed) {
    const QString name = typed.simplified().normalized(QString::NormalizationForm_C);
    if (name.isEmpty()) return Error{tr("Type your name first.")};
    if (name.size() > longestName)
        return Error{tr("A name can have %1 letters at most.").arg(longestName)};
    return name;
}

Failure Learners::rename(Workspace& workspace, const QString& typed) const {
    const Result<QString> name = nameFrom(typed);
    if (!name) return name.error();
    for (const Learner& other : here())
        if (other.name.compare(*name, Qt::CaseInsensitive) == 0 &&
            QDir(Workspace::placeOf(other.folder)) != QDir(workspace.folder()))
            return Error{tr("Someone else on this computer is called “%1”. Add a surname or an "
                            "initial.")
                             .arg(other.name)};
    workspace.renameLearner(*name);
    return std::nullopt;
}

Result<Learner> Learners::findOrAdd(const QString& typed, std::vector<Learner> known) const {
    const Result<QString> checked = nameFrom(typed);
    if (!checked) return checked.error();
    const QString& name = *checked;
    std::ranges::copy(here(), std::back_inserter(known));
    for (const Learner& learner : known)
        if (learner.name.compare(name, Qt::CaseInsensitive) == 0) return learner;

    const QString wanted = m_loginFolder + '/' + layout::learners + '/' + learnerFolderName(name);
    QString folder = wanted;
    for (int copy = 2; QFile::exists(folder); copy++) folder = numberedName(wanted, ' ', copy);
    StoredObject stored(folder + '/' + layout::settingsFile);
    stored.set(settings::learner.key, name);
    stored.save(); // on a full disk they start anyway, and their workspace goes on trying
    return Learner{name, folder};
}

std::optional<Learner> Learners::foundIn(const QString& folder) {
    const std::optional<Learner> inside =
        ownerOfWorkspace(QDir(folder).filePath(layout::workspace));
    return inside ? inside : ownerOfWorkspace(folder);
}

std::optional<Learner> Learners::makerOf(const QString& gamePath) {
    const QFileInfo shelf(QFileInfo(gamePath).path());
    return shelf.fileName() == layout::ownGames ? ownerOfWorkspace(shelf.path()) : std::nullopt;
}

std::vector<Learner> Learners::onDrives() {
    std::vector<Learner> learners;
    for (const QStorageInfo& drive : QStorageInfo::mountedVolumes()) {
        std::optional<Learner> learner =
            ownerOfWorkspace(drive.rootPath() + '/' + layout::workspace);
        if (!learner) continue;
        learner->drive = drive.displayName();
        learners.push_back(*learner);
    }
    return learners;
}

} // namespace palanca

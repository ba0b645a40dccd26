#pragma once

#include "content/lesson/Teaching.h"
#include "content/workspace/Progress.h"
#include "content/workspace/SourceFile.h"
#include "studio/LiveBuild.h"
#include "studio/LiveNotes.h"

namespace palanca {

struct Inside;

/// One game as the learner has it open: its code, its run, its lesson and its scores.
class OpenGame : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<OpenGame>> open(Workspace& workspace, const GameFolder& folder);
    ~OpenGame() override;

    /// Builds and plays. Apart from open(), so that the window can connect first.
    void start();
    void setLanguage(Language language);

    const GameFolder& folder() const { return m_folder; }
    const Teaching& teaching() const { return m_teaching; }
    SourceFile& file() { return *m_file; }
    SourceDocument& document() { return m_file->document(); }
    Progress& progress() { return m_progress; }
    Session& session() { return m_session; }
    LiveBuild& build() { return m_build; }
    /// What its lines and values are doing. It does nothing until a part of it is made active.
    Inside& inside() { return *m_inside; }
    /// Made when first asked for: a game that is only played needs none.
    LiveNotes& notes() { return m_notes ? *m_notes : m_notes.emplace(*this); }

    /// Where its pictures and sounds are looked for: first beside the learner's code.
    QStringList assetFolders() const;

    /// Keeps code that passed an exercise, and gives its name in the history.
    QString keepPass(const std::string& source, bool isMended = false);

    /// What could not be read, and was done without.
    std::vector<Error> loadErrors() const;

signals:
    void assetsChanged();
    /// Apart from the run, as when the learner tries one out.
    void soundWanted(const palanca::SoundCue& sound);

private:
    OpenGame(Workspace& workspace, const GameFolder& folder, std::unique_ptr<SourceFile> file);
    void applySettings();
    void keepWorked(const std::string& source);
    void renewConsent();
    void playUnder(Progress::Rules rules);
    Progress::Rules presentRules();
    void noteHang();

    Workspace& m_workspace;
    GameFolder m_folder;
    Teaching m_teaching;
    std::unique_ptr<SourceFile> m_file;
    Progress m_progress;
    Session m_session;
    LiveBuild m_build;
    std::unique_ptr<Inside> m_inside;
    std::optional<LiveNotes> m_notes;
    Progress::Rules m_rules = Progress::Rules::Original; ///< of the present run
};

} // namespace palanca

#pragma once

#include "compile/build/Library.h"
#include "compile/build/Toolchain.h"
#include "system/Result.h"
#include "system/ScratchFolder.h"

#include <QProcess>
#include <QTimer>

namespace palanca {

struct CompileErrors {
    QString output; ///< the compiler's own words, in English
};

/// Runs the compiler on one text, in the sandbox where there is one, and without blocking. When the
/// computer is to blame it tries again, on another disk.
class Compilation : public QObject {
    Q_OBJECT

public:
    /// An Error is anything but the source's fault: no compiler, a limit, a full disk.
    using Outcome = std::variant<Library, CompileErrors, Error>;
    struct Input {
        std::string text{};
        QString quotedName{}; ///< the file that the text's #line names, for errors to quote
        std::string quotedText{};
        Flavour flavour = Flavour::Plain;
        QStringList warnings{}; ///< flags for those that words() is to hold
    };

    static constexpr std::chrono::seconds usualTimeLimit{30};

    explicit Compilation(std::chrono::seconds timeLimit = usualTimeLimit);
    ~Compilation() override;

    /// Abandons the one under way. It may finish before this returns.
    void start(Input input);
    void cancel();
    bool isBusy() const { return m_busy; }
    /// What the compiler said in its last run.
    const QString& words() const { return m_words; }

signals:
    void finished(const palanca::Compilation::Outcome& outcome);

private:
    /// A traced build stops at assembly, to have its hooks put in.
    enum class Stage { Introducing, Translating, Linking };

    void attempt();
    void compile(const Toolchain& toolchain, const QStringList& arguments);
    void linkWithHooks();
    void run(const QStringList& arguments);
    void onProcessFinished();
    void onFailure(const QString& output);
    static Error lackOfWebTools();
    void onTimeout();
    void retry(const QString& trouble);
    void finish(const Outcome& outcome);

    Input m_input;
    QString m_words;
    QString m_compiler;
    QByteArray m_identity;
    QStringList m_placesLeft; ///< to build in
    QString m_firstTrouble;   ///< the later places are only second choices
    QByteArray m_missingImports;
    bool m_hasTimedOut = false;
    Stage m_stage = Stage::Introducing;
    bool m_busy = false;
    std::optional<ScratchFolder> m_folder;
    QProcess m_process;
    QTimer m_deadline;
};

} // namespace palanca

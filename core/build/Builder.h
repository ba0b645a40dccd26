#pragma once

#include "base/Result.h"
#include "source/Constants.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <array>
#include <memory>

namespace palanca {

struct Built {
    QString library;
    std::vector<Constant> constants; ///< `live` tells what this build can change as it runs
};

struct CompileErrors {
    QString output; ///< the compiler's own words, in English
};

/// An Error is anything but the source's fault: no compiler, a limit, a full disk.
using BuildResult = std::variant<Built, CompileErrors, Error>;

/// Turns a game's source into a library for the player, without blocking.
class Builder : public QObject {
    Q_OBJECT

public:
    explicit Builder(QObject* parent = nullptr);
    ~Builder() override;

    /// The shipped or cached build of this source, whatever its live numbers are.
    static std::optional<Built> findBuilt(const std::string& source);
    static BuildResult buildAndWait(const std::string& source);

    /// $PALANCA_CXX, g++ or clang++; empty if there is none.
    static QString compiler();

    /// Abandons any build under way, so an older result never follows a newer one.
    void build(const std::string& source);
    /// As build(), for a library that goes with a game: the `role` "bot" is its bot.cpp.
    void buildCompanion(const std::string& role, const std::string& source);
    void cancel();
    bool isBusy() const { return m_busy; }

signals:
    void finished(const palanca::BuildResult& result);

private:
    enum class Step { CompileHalves, CompileLive, CompilePlain, Link };

    void beginBuild(const std::string& source, std::vector<Constant> constants);
    std::string compiledText() const;
    void compile(Step step);
    void link();
    void start(Step step, const QString& program, const std::vector<QStringList>& commands);
    void onStepFinished();
    void finish(const BuildResult& result);

    std::string m_role; ///< empty for a game
    std::string m_source;
    std::vector<Constant> m_constants;
    Step m_step = Step::CompileLive;
    bool m_busy = false;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::size_t m_parts = 0; ///< how many files are being compiled: the whole text, or its halves
    std::array<QProcess, 2> m_processes;
    std::size_t m_started = 0;
    std::size_t m_finished = 0;
    QTimer m_deadline;
};

} // namespace palanca

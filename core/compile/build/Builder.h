#pragma once

#include "compile/build/Compilation.h"
#include "syntax/source/Constants.h"

namespace palanca {

struct Built {
    Library library;
    std::vector<Constant> constants; ///< `live` tells what this build can change as it runs
};

/// An Error is the computer's, and never the source's.
using BuildResult = std::variant<Built, CompileErrors, Error>;

/// Turns a game's source into a library for the player, without blocking.
class Builder : public QObject {
    Q_OBJECT

public:
    explicit Builder(QObject* parent = nullptr);

    /// The shipped or cached build of this source, whatever its live numbers are.
    static std::optional<Built> findBuilt(const std::string& source,
                                          Flavour flavour = Flavour::Plain);
    static BuildResult buildAndWait(const std::string& source, Flavour flavour = Flavour::Plain);

    /// Abandons any build under way, so an older result never follows a newer one.
    void build(const std::string& source) { buildAs(source, Flavour::Plain); }
    void buildForWeb(const std::string& source) { buildAs(source, Flavour::Web); }
    /// As build(), for a library that goes with a game: the `role` "bot" is its bot.cpp.
    void buildCompanion(const std::string& role, const std::string& source);
    /// As build(), for the same game with a hook before each statement, and with its names.
    void buildTraced(const Library& game);
    void cancel() { m_compilation.cancel(); }
    bool isBusy() const { return m_compilation.isBusy(); }

signals:
    void finished(const palanca::BuildResult& result);

private:
    void buildAs(const std::string& source, Flavour flavour);
    void compile(const std::string& role, const std::string& source, std::string text,
                 Flavour flavour = Flavour::Plain);
    void onCompiled(const Compilation::Outcome& outcome);

    std::string m_source;
    std::string m_compiledText;
    std::vector<Constant> m_constants;
    Flavour m_flavour = Flavour::Plain;
    Compilation m_compilation;
};

} // namespace palanca

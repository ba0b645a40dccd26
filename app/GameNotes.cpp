#include "GameNotes.h"

#include "Command.h"
#include "system/Await.h"

namespace palanca {

GameNotes::GameNotes(std::string source, BuildResult build, QString folder)
    : m_source(std::move(source)), m_build(std::move(build)), m_folder(std::move(folder)) {
    QObject::connect(&m_compiler, &CompilerWarnings::finished,
                     [this](const QString& words) { m_compilerWords = words; });
    if (toWatch()) m_compiler.ask(m_source);
}

const Built* GameNotes::toWatch() const {
    const auto* built = std::get_if<Built>(&m_build);
    return built && !built->library.isShipped ? built : nullptr;
}

void GameNotes::watch(const Frame& frame) {
    m_play.watch(frame);
    m_play.watchCameras(frame);
}

Problems GameNotes::all() {
    if (!std::holds_alternative<Built>(m_build)) return findProblems(m_source, m_build);
    if (m_compiler.isBusy()) awaitSignal(m_compiler, &CompilerWarnings::finished, [] {});
    Problems notes = toWatch() ? findWarnings(m_source, {}, m_compilerWords) : Problems();
    std::ranges::move(m_play.notes(m_source, {m_folder}), std::back_inserter(notes));
    std::ranges::stable_sort(notes, {}, &Problem::line);
    return notes;
}

QString GameNotes::lineOf(const Problem& note) {
    return QString("game.cpp:%1: ").arg(note.line) + note.explanation();
}

void GameNotes::print(const Problems& notes) {
    for (const Problem& note : notes) Command::fail({lineOf(note)});
}

} // namespace palanca

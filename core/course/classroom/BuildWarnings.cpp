#include "course/classroom/BuildWarnings.h"

#include "compile/mistakes/Problem.h"
#include "system/Encoding.h"

namespace palanca {

BuildWarnings::BuildWarnings(std::vector<HandedGame> games, Language language, QObject* parent)
    : QObject(parent), m_games(std::move(games)), m_language(language) {
    connect(&m_builder, &Builder::finished, this, &BuildWarnings::onBuilt);
    QMetaObject::invokeMethod(this, &BuildWarnings::buildNext, Qt::QueuedConnection);
}

void BuildWarnings::buildNext() {
    if (m_done == m_games.size()) return emit finished(m_warnings);
    m_builder.build(normalizedText(m_games[m_done].source()));
}

void BuildWarnings::onBuilt(const BuildResult& result) {
    const HandedGame& game = m_games[m_done++];
    if (std::holds_alternative<CompileErrors>(result)) {
        const Problems errors = findErrors(normalizedText(game.source()), result);
        m_warnings << tr("“%1” does not build: look at line %2.")
                          .arg(game.title.in(m_language),
                               QString::number(errors.empty() ? 1 : errors.front().line));
    }
    QMetaObject::invokeMethod(this, &BuildWarnings::buildNext, Qt::QueuedConnection);
}

} // namespace palanca

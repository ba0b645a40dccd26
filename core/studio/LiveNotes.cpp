#include "studio/LiveNotes.h"

#include "compile/editor/Lines.h"
#include "studio/OpenGame.h"

namespace palanca {
namespace {

constexpr std::chrono::milliseconds headStartOfAFrame{150};
constexpr std::chrono::seconds timeBetweenLooksForAFile{1};

} // namespace

LiveNotes::LiveNotes(OpenGame& game) : m_game(game) {
    m_due.setSingleShot(true);
    m_due.setInterval(headStartOfAFrame);
    m_filesDue.setSingleShot(true);
    m_filesDue.setInterval(timeBetweenLooksForAFile);
    connect(&m_due, &QTimer::timeout, this, &LiveNotes::look);
    connect(&m_filesDue, &QTimer::timeout, this, &LiveNotes::gather);
    connect(&game.document(), &SourceDocument::changed, this, &LiveNotes::onEdit);
    connect(&game.build(), &LiveBuild::changed, this, &LiveNotes::onBuildChanged);
    connect(&game.session(), &Session::frameChanged, this, &LiveNotes::onFrame);
    connect(&game.progress(), &Progress::merged, &m_due, qOverload<>(&QTimer::start));
    connect(&m_compiler, &CompilerWarnings::finished, this, [this](const QString& words) {
        m_compilerWords = words;
        gather();
    });
    onBuildChanged();
}

void LiveNotes::onEdit() {
    m_compiler.cancel();
    // Notes stay in place under a dragged slider. Where there are none, it costs nothing.
    if (!m_warnings.empty()) gather();
}

void LiveNotes::onBuildChanged() {
    const LiveBuild::State state = m_game.build().state();
    if (state != LiveBuild::State::Current && state != LiveBuild::State::Broken)
        return m_due.stop();
    m_due.start();
    const std::optional<Built>& built = m_game.session().built();
    if (!built || built->library.bytes.isSharedWith(m_library.bytes)) return;
    m_library = built->library;
    m_play = {};
    m_hasShown = false;
    m_compilerWords = m_library.isShipped ? std::optional(QString()) : std::nullopt;
}

void LiveNotes::onFrame(const Frame& frame) {
    m_hasShown = true;
    bool isNews = m_play.watch(frame);
    if (m_game.session().isPlaying()) isNews |= m_play.watchCameras(frame);
    if (isNews && !m_due.isActive()) m_due.start();
}

void LiveNotes::look() {
    if (!m_hasShown && m_game.session().isBusy()) return m_due.start();
    gather();
    const bool isCurrent = m_game.build().state() == LiveBuild::State::Current;
    if (isCurrent && !m_compilerWords && !m_compiler.isBusy())
        m_compiler.ask(m_game.document().text());
}

void LiveNotes::gather() {
    const LiveBuild& build = m_game.build();
    const std::string& source = m_game.document().text();
    Problems found;
    if (build.state() == LiveBuild::State::Current) {
        if (!m_library.isShipped)
            found = findWarnings(source, {}, m_compilerWords.value_or(QString()));
        std::ranges::move(m_play.notes(source, m_game.assetFolders()), std::back_inserter(found));
    } else if (build.state() == LiveBuild::State::Broken && !build.failure()) {
        found = findWarnings(source, build.problems());
    }
    std::erase_if(
        found, [this](const Problem& note) { return m_game.progress().isDismissed(keyOf(note)); });
    std::ranges::stable_sort(found, {}, &Problem::line);
    if (std::ranges::any_of(found, PlayNotes::isAboutAFile)) m_filesDue.start();
    if (std::exchange(m_warnings, std::move(found)) != m_warnings) emit changed();
}

void LiveNotes::dismiss(const Problem& warning) {
    m_game.progress().dismiss(keyOf(warning));
    gather();
}

/// Not the line's number, which changes whenever one is added above.
QString LiveNotes::keyOf(const Problem& warning) const {
    const std::vector<std::string_view> lines = splitLines(m_game.document().text());
    const std::string_view line = lines.at(std::min(std::size_t(warning.line), lines.size()) - 1);
    return QString::fromStdString(std::string(warning.rule->name) + ": " + std::string(line))
        .simplified();
}

} // namespace palanca

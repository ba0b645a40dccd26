#include "studio/LiveNotes.h"

#include "compile/editor/Lines.h"
#include "studio/OpenGame.h"

namespace palanca {
namespace {

constexpr std::chrono::milliseconds headStartOfAFrame{150};
constexpr std::chrono::seconds timeBetweenLooksForAFile{1};
constexpr std::chrono::milliseconds restOfASlider{100};

/// Keeps a note on its code through a change within one line.
void moveAlong(Problem& note, const TextChange& change) {
    const std::size_t end = change.offset + change.removed.size();
    const std::size_t newEnd = change.offset + change.inserted.size();
    const auto moved = [&](TextSpan span) {
        const std::size_t last = span.offset + span.length;
        const std::size_t from =
            span.offset >= end ? span.offset - end + newEnd : std::min(span.offset, change.offset);
        const std::size_t to = last >= end ? last - end + newEnd : std::min(last, newEnd);
        return TextSpan{from, std::max(from, to) - from};
    };
    note.span = moved(note.span);
    if (!note.fix) return;
    const TextSpan mended = note.fix->span;
    if (mended.offset <= end && change.offset <= mended.offset + mended.length)
        note.fix.reset(); // it may repeat the old number
    else
        note.fix->span = moved(mended);
}

} // namespace

LiveNotes::LiveNotes(OpenGame& game) : m_game(game) {
    m_due.setSingleShot(true);
    m_due.setInterval(headStartOfAFrame);
    m_filesDue.setSingleShot(true);
    m_filesDue.setInterval(timeBetweenLooksForAFile);
    connect(&m_due, &QTimer::timeout, this, &LiveNotes::look);
    connect(&m_filesDue, &QTimer::timeout, this, &LiveNotes::gather);
    connect(&game.document(), &SourceDocument::changed, this, [this](const TextChange& change) {
        // Notes stay in place under a dragged slider, and the search waits until it rests.
        if (m_game.build().state() != LiveBuild::State::Current ||
            (change.removed + change.inserted).find('\n') != std::string::npos)
            return onEdit();
        m_compiler.cancel();
        const Problems before = m_warnings;
        for (Problem& warning : m_warnings) moveAlong(warning, change);
        if (m_warnings != before) emit changed();
    });
    // What play showed was about other values. A frame with those may still be on its way.
    auto* valuesRest = new QTimer(this);
    valuesRest->setSingleShot(true);
    valuesRest->setInterval(restOfASlider);
    connect(&game.session(), &Session::valuesChanged, valuesRest, qOverload<>(&QTimer::start));
    connect(valuesRest, &QTimer::timeout, this, [this, valuesRest] {
        const Session& session = m_game.session();
        if (session.isBusy() && !session.isPlaying()) return valuesRest->start();
        m_play = {};
        if (m_hasShown && session.hasFrame()) onFrame(session.frame());
        m_due.start();
    });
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
    const QString key =
        QString::fromStdString(std::string(warning.rule->name) + ": " + std::string(line));
    // Every function ends in the same brace, so that note also goes by the function's name.
    return (warning.is("missing-return") ? key + ' ' + warning.details.value(0) : key).simplified();
}

} // namespace palanca

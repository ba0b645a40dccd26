#include "shell/marking/TrialPlay.h"

#include "course/classroom/Packing.h"
#include "course/exercise/Verdict.h"
#include "kit/look/Widgets.h"
#include "kit/viewport/Viewport.h"
#include "system/Encoding.h"
#include "system/Files.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace palanca {
namespace {

/// A hand-in leaves out what a stock game comes with.
Result<ScratchFolder> assetsToPlayWith(const HandedGame& game) {
    FileSet files = game.files;
    if (const std::optional<GameFolder> stock = game.stock())
        if (Result<FileSet> shipped = Packing::filesOf(*stock)) files.merge(*shipped);
    return ScratchFolder::holding(files);
}

} // namespace

TrialPlay::TrialPlay(HandedGame game, Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_game(std::move(game)), m_workspace(workspace),
      m_session(QRandomGenerator::global()->generate()), m_rows(new QVBoxLayout(this)),
      m_status(plainLabel("", this)),
      m_button(new QPushButton(tr("I trust it: build and run"), this)) {
    m_status->setObjectName("playStatus");
    m_status->setWordWrap(true);
    m_status->setMinimumWidth(1);
    m_status->setText(tr("A game is a real program. Palanca shuts it off from your files if this "
                         "computer allows that. If not, it can do all that you can."));
    m_button->setObjectName("play");
    m_button->setAutoDefault(false);
    setFocusProxy(m_button);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_status, 1);
    bar->addWidget(m_button);
    m_rows->setContentsMargins(0, 6, 0, 0);
    m_rows->addLayout(bar);
    m_rows->addStretch();

    connect(m_button, &QPushButton::clicked, this, [this] { m_viewport ? restart() : build(); });
    connect(&m_builder, &Builder::finished, this, &TrialPlay::onBuilt);
    connect(&m_session, &Session::stateChanged, this, &TrialPlay::showState);
}

/// The viewport refers to the session, so it goes first.
TrialPlay::~TrialPlay() {
    m_session.disconnect(this);
    delete m_viewport;
}

void TrialPlay::build() {
    if (m_game.source().size() > Files::textLimit)
        return m_status->setText(tr("Its code is past the limit of 1 MiB, so it is not built."));
    m_status->setText(tr("Building…"));
    m_background.run(
        [game = m_game] { return std::make_shared<Assets::element_type>(assetsToPlayWith(game)); },
        [this](const Assets& assets) {
            if (m_viewport) return;
            if (!*assets) return m_status->setText(assets->error().message);
            m_assets = assets;
            m_builder.build(normalizedText(m_game.source()));
        });
}

void TrialPlay::onBuilt(const BuildResult& result) {
    if (const auto* built = std::get_if<Built>(&result)) return play(*built);
    if (const auto* error = std::get_if<Error>(&result)) return m_status->setText(error->message);
    const std::vector<Problem> problems = findErrors(normalizedText(m_game.source()), result);
    m_status->setText(problems.empty()
                          ? tr("It does not build.")
                          : Finding{false, problems.front()}.whatHappened(presentLanguage()));
}

void TrialPlay::play(const Built& built) {
    const QString folder = (*m_assets)->path();
    m_viewport = new Viewport(m_session, this);
    m_viewport->pictures().setFolder(folder);
    delete m_rows->takeAt(1);
    m_rows->addWidget(m_viewport, 1);
    m_devices.emplace(m_workspace).lendTo(m_session, folder);
    m_button->setText(tr("Restart"));

    View view = m_session.view();
    view.language = presentLanguage();
    view.calm = m_workspace.get(settings::calm);
    m_session.setView(view);
    m_session.setValues(valuesOf(built.constants));
    if (isVisible()) m_session.play();
    m_session.load(built);
    setFocusProxy(m_viewport);
    if (m_button->hasFocus()) m_viewport->setFocus();
    showState();
}

void TrialPlay::restart() {
    m_session.restart();
    m_session.play();
    m_viewport->setFocus();
}

void TrialPlay::showState() {
    if (const std::optional<Fault>& fault = m_session.fault())
        return m_status->setText(Finding{false, *fault}.whatHappened(presentLanguage()));
    m_status->setText(m_session.isPlaying() ? tr("Tab takes the keyboard from the game.")
                                            : tr("Paused. A click on the game goes on."));
}

void TrialPlay::hideEvent(QHideEvent* /*event*/) {
    if (m_viewport) m_session.pause();
}

} // namespace palanca

#include "panes/art/ArtShelf.h"

#include "kit/actions/Actions.h"
#include "kit/look/Icons.h"
#include "kit/look/Widgets.h"
#include "panes/art/ChipGroup.h"
#include "panes/art/ColorPicker.h"
#include "panes/art/GridDialog.h"
#include "panes/art/Swatches.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScreen>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds shelfPace{200};

} // namespace

ArtShelf::ArtShelf(OpenGame& game, Actions& actions, QWidget* pane)
    : QWidget(pane), m_game(game), m_actions(actions), m_pane(pane),
      m_board(game.document(), game.session()), m_fold(withRole(toolButton(this), "link")),
      m_groups(new QWidget(this)), m_grids(new ChipGroup(m_groups)),
      m_colors(new ChipGroup(m_groups)), m_sounds(new ChipGroup(m_groups)),
      m_hint(plainLabel("group", m_groups)), m_pacer(shelfPace, [this] { showDocument(); }) {
    m_fold->setObjectName("art");
    m_fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_groups->hide();
    auto* groups = new QVBoxLayout(m_groups);
    groups->setContentsMargins({});
    groups->setSpacing(0);
    for (ChipGroup* group : {m_grids, m_colors, m_sounds}) groups->addWidget(group);
    groups->addWidget(m_hint);
    m_hint->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(0);
    layout->addWidget(m_fold, 0, Qt::AlignLeft);
    layout->addWidget(m_groups);

    connect(m_fold, &QToolButton::clicked, this, [this] {
        m_groups->setHidden(!m_groups->isHidden());
        showDocument();
        if (!m_groups->isHidden()) emit unfolded();
    });
    connect(m_colors, &ChipGroup::chosen, this, &ArtShelf::pickColor);
    connect(m_grids, &ChipGroup::chosen, this, &ArtShelf::paintGrid);
    connect(m_sounds, &ChipGroup::chosen, this, &ArtShelf::playSound);
    connect(&game.document(), &SourceDocument::changed, this, [this] { m_pacer.request(false); });
    connect(&m_board, &SoundBoard::learned, this, [this] { m_pacer.request(false); });
    pane->installEventFilter(this);
    followLanguageAndTheme(this, [this] { showDocument(); });
}

void ArtShelf::showDocument() {
    m_fold->setText(tr("Drawings, colours and sounds"));
    m_fold->setIcon(themedIcon(m_groups->isHidden() ? "down" : "up", QPalette::Link));
    if (m_groups->isHidden()) return;

    std::vector<ChipGroup::Chip> grids;
    for (const Drawing& drawing : findDrawings(m_game.document().text())) {
        const QString name = QString::fromStdString(drawing.name);
        grids.push_back({name, gridIcon(drawing), tr("Paint %1").arg(name)});
    }
    m_grids->setChips(tr("Maps and sprites"), grids);

    std::vector<ChipGroup::Chip> colors;
    for (const ColorConstant& color : findColors(m_game.document().text())) {
        const QString name = QString::fromStdString(color.name);
        colors.push_back({name, colorIcon(color.value), tr("Choose the colour %1").arg(name)});
    }
    m_colors->setChips(tr("Colours"), colors);
    showSounds();
    m_hint->setText(tr("Write a line such as “const Color SKY = {90, 160, 255};” and it gets a "
                       "picker here."));
    m_hint->setVisible(grids.empty() && colors.empty() && m_board.sounds().empty());
}

void ArtShelf::showSounds() {
    std::vector<ChipGroup::Chip> chips;
    for (const WrittenSound& sound : m_board.sounds()) {
        const QString name = QString::fromStdString(sound.name);
        const bool isKnown = !m_board.cuesOf(sound).empty();
        chips.push_back({name,
                         isKnown ? themedIcon("play", QPalette::Link)
                                 : themedIcon("muted", QPalette::PlaceholderText),
                         (isKnown ? tr("Play the sound %2, from line %1") : unheard())
                             .arg(QString::number(sound.line), name)});
    }
    m_sounds->setChips(tr("Sounds"), chips);
}

QString ArtShelf::unheard() {
    return tr("The sound %2, from line %1, is worked out while the game runs. Once the game has "
              "played it, this button plays it too.");
}

void ArtShelf::pickColor(const std::string& name) {
    const std::vector<ColorConstant> colors = findColors(m_game.document().text());
    const ColorConstant* color = findByName(colors, name);
    if (!color) return;
    emit lineChosen(color->line);
    auto* picker = new ColorPicker(m_game.document(), *color, m_pane);
    connect(picker, &QDialog::accepted, &m_game.build(), &LiveBuild::buildNow);
    showBesidePane(picker);
}

void ArtShelf::paintGrid(const std::string& name) {
    auto* dialog = new GridDialog(m_game.document(), name, m_actions, m_pane);
    if (const GridConstant* grid = dialog->canvas().grid()) emit lineChosen(grid->line);
    connect(&dialog->canvas(), &GridCanvas::strokeEnded, &m_game.build(), &LiveBuild::buildNow);
    showBesidePane(dialog);
}

void ArtShelf::playSound(const std::string& name) {
    const WrittenSound* sound = findByName(m_board.sounds(), name);
    if (!sound) return;
    const std::vector<SoundCue> cues = m_board.cuesOf(*sound);
    if (cues.empty())
        emit told(unheard().arg(QString::number(sound->line), QString::fromStdString(name)));
    else if (m_actions.mute->isChecked())
        emit told(tr("The sound is muted. The loudspeaker at the top turns it back on."));
    for (const SoundCue& cue : cues) emit m_game.soundWanted(cue);
    emit lineChosen(sound->line);
}

/// A dialog leaves with the pane, as when another game is being chosen.
bool ArtShelf::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_dialog && event->type() == QEvent::Hide && !event->spontaneous()) m_dialog->close();
    return false;
}

void ArtShelf::showBesidePane(QDialog* dialog) {
    if (m_dialog) m_dialog->close();
    m_dialog = dialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->adjustSize();
    const QRect room = screen()->availableGeometry();
    const int left = m_pane->mapToGlobal(m_pane->rect().topRight()).x() + 8;
    dialog->move(std::max(room.left(), std::min(left, room.right() - dialog->width())),
                 std::max(room.top(), m_pane->window()->geometry().top()));
    dialog->show();
}

} // namespace palanca

#include "shell/window/TopBar.h"

#include "kit/actions/Actions.h"
#include "kit/look/Icons.h"
#include "kit/look/Slider.h"
#include "kit/look/SteadyText.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QShortcut>

namespace palanca {

TopBar::TopBar(Actions& actions, Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_actions(actions), m_workspace(workspace),
      m_gameButton(withRole(toolButton(this), "title")),
      m_keyboardChip(withRole(toolButton(this), "chip")),
      m_recipesButton(toolButton(this, actions.recipes)), m_restOfTitle(new QSpacerItem(0, 0)) {
    for (QToolButton* button : {m_gameButton, m_keyboardChip, m_recipesButton}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        button->setMinimumWidth(40);
    }
    m_gameButton->setObjectName("game");
    m_gameButton->setIcon(themedIcon("games", QPalette::Link));
    m_keyboardChip->setObjectName("keyboard");
    m_keyboardChip->setFocusPolicy(Qt::NoFocus);
    connect(m_gameButton, &QToolButton::clicked, actions.chooseGame, &QAction::trigger);
    connect(m_keyboardChip, &QToolButton::clicked, actions.focusGame, &QAction::trigger);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 3);
    layout->setSpacing(2);
    layout->addWidget(m_gameButton);
    layout->addSpacerItem(m_restOfTitle);
    layout->addSpacing(8);
    layout->addWidget(makeMenus(), 0, Qt::AlignVCenter);
    layout->addSpacing(8);
    layout->addWidget(m_recipesButton);
    layout->addStretch();
    layout->addWidget(m_keyboardChip);
    layout->addSpacing(16);
    layout->addWidget(makeSoundControls());
    layout->addSpacing(12);
    layout->addWidget(makeLanguageButton(Language::Spanish, "Español"));
    layout->addWidget(makeLanguageButton(Language::English, "English"));
    followLanguageAndTheme(this, [this] { showState(); });
}

QMenuBar* TopBar::makeMenus() {
    auto* bar = new QMenuBar(this);
    bar->setNativeMenuBar(false);
    keepTitlesSteady(*bar);
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto makeMenu = [bar](const char* title, std::initializer_list<QAction*> actions) {
        auto* menu = new QMenu(bar);
        for (QAction* action : actions) {
            if (action)
                menu->addAction(action);
            else
                menu->addSeparator();
        }
        followLanguage(bar, [menu, title] { menu->setTitle(tr(title)); });
        return menu->menuAction();
    };
    const auto add = [&](const char* title, std::initializer_list<QAction*> actions) {
        const Bilingual both = inBothLanguages("palanca::TopBar", title);
        QAction* menu = makeMenu(title, actions);
        menu->setData(QStringList{both.english, both.spanish});
        bar->addAction(menu);
    };
    const Actions& a = m_actions;
    QAction* const gap = nullptr;
    add(QT_TR_NOOP("&File"), {a.newGame,        a.chooseGame,    a.openFolder, a.openSetWork,
                              a.editFolder,     a.renameGame,    a.trashGame,  gap,
                              a.save,           a.history,       gap,          a.addFiles,
                              a.saveScreenshot, a.saveGif,       a.share,      gap,
                              a.saveRecording,  a.openRecording, gap,          a.quit});
    add(QT_TR_NOOP("&Edit"), {a.undo,
                              a.redo,
                              a.resetAll,
                              gap,
                              a.find,
                              a.replace,
                              a.toggleComment,
                              a.complete,
                              gap,
                              a.raiseNumber,
                              a.lowerNumber,
                              a.raiseNumberMore,
                              a.lowerNumberMore,
                              a.makeConstant,
                              gap,
                              a.build,
                              a.autoBuild,
                              a.goToProblem,
                              a.fixProblem,
                              a.dismissNote});
    QAction* inside =
        makeMenu(QT_TR_NOOP("Inside the code"),
                 {a.showInside, gap, a.nextLine, a.previousLine, a.stepOver, a.backOver, a.stepOut,
                  a.backOut, gap, a.nextTurn, a.previousTurn, a.showValue, gap, a.markLine,
                  a.nextMoment, a.previousMoment, a.pauseAtLine});
    add(QT_TR_NOOP("&Game"),
        {a.playPause, a.stepBack, a.step, a.restart, inside, gap, a.replay, a.playGhost, a.watchBot,
         gap, a.fullScreen, a.mute, a.touchButtons, a.calm});
    add(QT_TR_NOOP("&View"),
        {a.previousPage, a.nextPage, a.checkExercise, gap, a.goToDefinition, a.goBack,
         a.listFunctions, gap, a.focusGame, a.focusTools, a.focusLesson, a.focusCode, gap, a.zoomIn,
         a.zoomOut, a.zoomReset, a.projector, a.darkTheme});
    add(QT_TR_NOOP("&Class"),
        {a.changeLearner, a.changeName, a.moveWork, gap, a.assignments, a.handIn, a.openHandIn, gap,
         a.makeAssignment, a.checkLesson, a.grade, a.makeSite});
    add(QT_TR_NOOP("&Help"), {a.recipes, a.apiHelp, a.glossary, a.keysHelp, a.doctor, a.about});
    connect(new QShortcut(Qt::Key_F10, bar), &QShortcut::activated, bar,
            [bar] { bar->setActiveAction(bar->actions().first()); });
    return bar;
}

const QMenuBar& TopBar::menus() const { return *findChild<QMenuBar*>(); }

QWidget* TopBar::makeSoundControls() {
    auto* controls = new QWidget(this);
    controls->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolButton* mute = toolButton(controls, m_actions.mute);
    auto* volume = new Slider(controls);
    volume->setObjectName("volume");
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(m_workspace.get(settings::volume));
    volume->setFixedWidth(84);
    auto* layout = new QHBoxLayout(controls);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(mute);
    layout->addWidget(volume);

    volume->setTracking(false); // each change is saved
    connect(volume, &QSlider::valueChanged, this, [this](int value) {
        m_workspace.set(settings::volume, value);
        m_workspace.set(settings::muted, false);
    });
    const auto showMute = [this] {
        m_actions.mute->setIcon(themedIcon(m_actions.mute->isChecked() ? "muted" : "sound"));
    };
    connect(m_actions.mute, &QAction::toggled, this, showMute);
    showMute();
    followLanguage(volume, [volume] {
        volume->setAccessibleName(tr("Volume"));
        volume->setToolTip(tr("Volume"));
    });
    return controls;
}

QToolButton* TopBar::makeLanguageButton(Language language, const QString& ownName) {
    QToolButton* button = withRole(toolButton(this), "choice");
    button->setObjectName(languageCode(language));
    button->setText(languageCode(language).toUpper());
    button->setToolTip(ownName);
    button->setAccessibleName(ownName);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    connect(button, &QToolButton::clicked, this,
            [this, language] { emit languageChosen(language); });
    // An arrow key checks the other button with no click.
    connect(button, &QToolButton::toggled, this, [this, language](bool checked) {
        if (checked && language != presentLanguage()) emit languageChosen(language);
    });
    followLanguage(button,
                   [button, language] { button->setChecked(presentLanguage() == language); });
    return button;
}

void TopBar::setGame(const std::optional<GameFolder>& game) {
    m_game = game;
    showState();
}

void TopBar::setKeyboard(Keyboard keyboard) {
    m_keyboard = keyboard;
    showState();
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) { showState(); }

void TopBar::showState() {
    const auto titleIn = [this](Language language) {
        return m_game ? m_game->title.in(language).left(60).replace('&', "&&") : "Palanca";
    };
    const Bilingual title{.english = titleIn(Language::English),
                          .spanish = titleIn(Language::Spanish)};
    m_gameButton->setText(title.in(presentLanguage()));
    m_restOfTitle->changeSize(roomForOtherLanguage(*m_gameButton, title), 0, QSizePolicy::Maximum);
    layout()->invalidate();
    m_gameButton->setToolTip(m_actions.chooseGame->toolTip());
    m_recipesButton->setVisible(m_game && !m_game->isStock);

    const bool claimed = m_keyboard != Keyboard::Elsewhere;
    m_keyboardChip->setVisible(m_game.has_value());
    m_keyboardChip->setText(m_keyboard == Keyboard::Game ? tr("The game has the keyboard")
                            : m_keyboard == Keyboard::Editor
                                ? tr("The editor has the keyboard; Esc gives it back")
                                : tr("Esc gives the game the keyboard"));
    m_keyboardChip->setIcon(
        themedIcon("keyboard", claimed ? QPalette::Link : QPalette::PlaceholderText));
    setStyleFlag(m_keyboardChip, "keyboard", claimed);

    // Where the sentence would be cut, the key alone says it.
    m_keyboardChip->setToolTip(m_keyboardChip->text());
    m_keyboardChip->setAccessibleName(m_keyboardChip->text());
    if (layout()->sizeHint().width() > width())
        m_keyboardChip->setText(m_keyboard == Keyboard::Game ? "" : "Esc");
}

} // namespace palanca

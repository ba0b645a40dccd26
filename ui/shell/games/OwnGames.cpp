#include "shell/games/OwnGames.h"

#include "content/starter/NewGame.h"
#include "content/starter/OwnCopy.h"
#include "content/workspace/Consent.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "kit/look/Icons.h"
#include "kit/look/Widgets.h"
#include "shell/games/GamePicker.h"
#include "shell/games/NameDialog.h"
#include "shell/history/WorkKeeper.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace palanca {
namespace {

/// Any folder with a game.cpp opens, even Downloads. Only one that is a game's own may be trashed.
bool isOnlyAGame(const GameFolder& game) {
    return !game.isStock && QFile::exists(game.file("game.json"));
}

} // namespace

OwnGames::OwnGames(Workspace& workspace, Actions& actions, NoticeBar& notices, WorkKeeper& keeper,
                   QWidget* window)
    : QObject(window), m_workspace(workspace), m_shelf(workspace), m_actions(actions),
      m_notices(notices), m_keeper(keeper), m_window(window) {
    connect(actions.newGame, &QAction::triggered, this, &OwnGames::create);
    connect(&workspace, &Workspace::moved, this, &OwnGames::followWorkspace);
    actions.editFolder->setCheckable(true);
    actions.editFolder->setVisible(false);
    connect(actions.editFolder, &QAction::triggered, this, &OwnGames::editInPlace);
    // Copies, because both close the game.
    connect(actions.renameGame, &QAction::triggered, this, [this] {
        if (const auto renamed = rename(GameFolder(m_game->folder()))) emit openWanted(*renamed);
    });
    connect(actions.trashGame, &QAction::triggered, this,
            [this] { trash(GameFolder(m_game->folder())); });
}

void OwnGames::watch(OpenGame& game) {
    m_game = &game;
    const GameFolder& folder = game.folder();
    m_actions.renameGame->setVisible(m_shelf.mayChange(folder));
    m_actions.trashGame->setVisible(m_shelf.mayChange(folder) && isOnlyAGame(folder));
    m_actions.editFolder->setVisible(SourceFile::offersChoiceOfPlace(m_workspace, folder));
    m_actions.editFolder->setChecked(game.file().isInPlace());
}

void OwnGames::fill(GamePicker& picker) {
    for (GameCard* card : picker.showOthers(m_shelf.games())) {
        addMenu(*card);
        if (consent::covers(m_workspace, card->game())) card->allowToRun();
    }
}

void OwnGames::addMenu(GameCard& card) {
    const GameFolder game = card.game();
    auto* menu = new QMenu(&card);
    const auto add = [&](const char* text, const QKeySequence& keys, auto handler) {
        QAction* action = menu->addAction(QString());
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        card.addAction(action);
        followLanguage(&card, [action, text] { action->setText(tr(text)); });
        // Queued, because the card does not outlive what is done to it.
        connect(action, &QAction::triggered, this, handler, Qt::QueuedConnection);
    };
    if (m_shelf.mayChange(game))
        add(QT_TR_NOOP("Rename…"), Qt::Key_F2, [this, game] {
            if (rename(game)) emit pickerWanted();
        });
    if (!m_shelf.isOwn(game))
        add(QT_TR_NOOP("Remove the card, and keep the folder"), {}, [this, game] {
            m_shelf.forget(game);
            emit pickerWanted();
        });
    if (m_shelf.mayChange(game) && isOnlyAGame(game))
        add(QT_TR_NOOP("Move to the trash…"), QKeySequence::Delete, [this, game] { trash(game); });
    card.setContextMenuPolicy(Qt::ActionsContextMenu);
    card.setToolTip(plainToolTip(game.path));

    QToolButton* button = withRole(toolButton(&card), "overPicture");
    button->setIcon(themedIcon("card-menu"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus); // the keyboard has the card's own menu key and shortcuts
    followLanguage(button, [button] {
        button->setToolTip(tr("Rename or remove"));
        button->setAccessibleName(tr("Rename or remove"));
    });
    (new QVBoxLayout(&card))->addWidget(button, 0, Qt::AlignTop | Qt::AlignRight);
}

void OwnGames::followWorkspace() {
    if (!m_game) return;
    const QString place = m_workspace.placeNow(m_game->folder().path);
    if (place == m_game->folder().path) return;
    // Later, because the move may be part of leaving the game.
    QTimer::singleShot(0, this, [this, game = m_game, place] {
        const Result<GameFolder> moved = GameFolder::open(place);
        if (!game || !moved) return;
        const QString news = m_notices.text(); // opening a game clears it
        emit openWanted(*moved);
        if (!news.isEmpty()) m_notices.say(news);
    });
}

void OwnGames::create() {
    if (const Result<GameFolder> first = NewGame::theTemplate(); !first)
        return report(first.error());
    std::vector<GameFolder> models = NewGame::templates();
    for (const std::vector<GameFolder>& more : {GameFolder::stock(), m_shelf.games()})
        models.insert(models.end(), more.begin(), more.end());

    NameDialog dialog(tr("New game"), tr("Create"), m_shelf.unusedTitle(tr("My game")), m_window);
    dialog.offer(models, [this](const GameFolder& model) {
        return NewGame::isTemplate(model) || consent::covers(m_workspace, model);
    });
    if (dialog.exec() != QDialog::Accepted || !m_keeper.mayUseFiles()) return;
    const Result<GameFolder> game = m_shelf.create(dialog.name(), models.at(dialog.model()));
    if (!game) return report(game.error());
    emit openWanted(*game);
}

void OwnGames::takeChapter() {
    NameDialog dialog(tr("Make it my own game"), tr("Create"), m_shelf.unusedTitle(tr("My game")),
                      m_window);
    if (dialog.exec() != QDialog::Accepted || !m_game || !m_keeper.mayUseFiles()) return;
    const Result<GameFolder> game = ownCopyOfChapter(m_shelf, dialog.name(), m_game->folder());
    if (!game) return report(game.error());
    emit openWanted(*game);
}

void OwnGames::forgetCourse(const CourseFolder& course) {
    for (const GameFolder& chapter : course.chapters) m_shelf.forget(chapter);
    emit pickerWanted();
}

std::optional<GameFolder> OwnGames::rename(const GameFolder& game) {
    NameDialog dialog(tr("Rename the game"), tr("Rename"), game.title.in(presentLanguage()),
                      m_window);
    if (dialog.exec() != QDialog::Accepted || !release(game)) return std::nullopt;
    const Result<GameFolder> renamed = m_shelf.rename(game, dialog.name());
    if (!renamed) report(renamed.error());
    return renamed ? *renamed : game;
}

void OwnGames::trash(const GameFolder& game) {
    QMessageBox box(QMessageBox::NoIcon, tr("Move to the trash"),
                    tr("Move “%1” to the trash? Its whole folder goes there, and you can take it "
                       "out again:")
                            .arg(game.title.in(presentLanguage()).left(60)) +
                        "\n\n" + game.path,
                    QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* go = box.addButton(tr("Move to the trash"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != go || !release(game)) return;
    report(m_shelf.trash(game));
    emit pickerWanted();
}

void OwnGames::editInPlace(bool inPlace) {
    m_actions.editFolder->setChecked(!inPlace); // until the game has opened the other way
    const GameFolder game = m_game->folder();
    if (inPlace && !confirmEditingInPlace(game)) return;
    // So that an author who began in the copy can take that along.
    const std::string& code = m_game->file().ownText();
    if (code != m_game->file().latestOriginal())
        m_workspace.keepFile(m_game->file().history().pathFor(code, History::Reason::Replaced),
                             QByteArray::fromStdString(code));
    if (!release(game)) return;
    m_workspace.set(settings::editedInPlace, game, inPlace);
    emit openWanted(game);
}

bool OwnGames::confirmEditingInPlace(const GameFolder& game) {
    QMessageBox box(QMessageBox::NoIcon, tr("Edit the folder itself"),
                    tr("Your changes will be saved in this folder, and everyone who opens it will "
                       "get them. The code of your copy stays in File → History.") +
                        "\n\n" + game.path,
                    QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* go = box.addButton(tr("Edit the folder itself"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == go;
}

bool OwnGames::release(const GameFolder& game) {
    if (!m_game || m_game->folder().path != game.path) return true;
    if (!m_keeper.mayUseFiles()) return false;
    emit closeWanted();
    return true;
}

void OwnGames::report(const Failure& failure) {
    if (failure) m_notices.say(failure->message);
}

} // namespace palanca

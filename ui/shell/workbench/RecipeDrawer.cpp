#include "shell/workbench/RecipeDrawer.h"

#include "kit/actions/Actions.h"
#include "panes/code/CodePane.h"
#include "panes/lesson/LessonPane.h"
#include "panes/recipes/RecipePane.h"

#include <QApplication>
#include <QBoxLayout>

namespace palanca {

RecipeDrawer::RecipeDrawer(OpenGame& game, Actions& actions, CodePane& code, QWidget* parent)
    : QWidget(parent), m_game(game), m_actions(actions), m_code(code), m_inherited(game.folder()) {
    (new QVBoxLayout(this))->setContentsMargins({});
    m_actions.recipes->setCheckable(true);
    m_actions.recipes->setChecked(false);
    connect(m_actions.recipes, &QAction::toggled, this, &RecipeDrawer::setOpen);
}

void RecipeDrawer::follow(const QString& link) {
    if (!link.startsWith("recipe:")) return;
    m_actions.recipes->setChecked(true);
    m_recipes->choose(link.section(':', 1));
}

void RecipeDrawer::setLesson(LessonPane& lesson) {
    m_lesson = &lesson;
    layout()->addWidget(m_lesson);
    setFocusProxy(m_lesson);
    if (lesson.isEmpty()) hide();
    followCode();
    // Only once it builds: a line that is half typed says nothing about the lesson.
    connect(&m_game.build(), &LiveBuild::changed, this, [this] {
        if (m_game.build().state() == LiveBuild::State::Current) followCode();
    });
}

void RecipeDrawer::followCode() {
    const bool fits = m_inherited.fits(m_game.document());
    if (std::exchange(m_lessonFits, fits) == fits) return;
    if (m_actions.recipes->isChecked() && !m_openedByItself) return;
    m_openedByItself = !fits;
    if (m_actions.recipes->isChecked() == fits)
        m_actions.recipes->toggle();
    else
        setOpen(!fits);
}

void RecipeDrawer::setOpen(bool open) {
    if (!m_recipes) makeRecipes();
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    QWidget* shown = m_recipes;
    QWidget* hidden = m_lesson;
    if (!open) std::swap(shown, hidden);
    setVisible(open || (m_lessonFits && !m_lesson->isEmpty()));
    hidden->hide();
    shown->show();
    setFocusProxy(shown);
    if (!open) m_openedByItself = false;
    if ((open && !m_openedByItself) || hadKeyboard) (isHidden() ? &m_code : shown)->setFocus();
}

void RecipeDrawer::makeRecipes() {
    m_recipes = new RecipePane(m_game.document(), this);
    layout()->addWidget(m_recipes);
    connect(m_recipes, &RecipePane::closeWanted, m_actions.recipes, &QAction::toggle);
    connect(m_recipes, &RecipePane::apiWanted, m_actions.apiHelp, &QAction::trigger);
    connect(m_recipes, &RecipePane::lineChosen, &m_code, &CodePane::goToLine);
    // The run so far would be replayed under the new rule, and might be lost before it is seen.
    connect(m_recipes, &RecipePane::added, this, [this] {
        m_game.session().restart();
        m_game.session().play();
        m_game.build().buildNow();
    });
}

} // namespace palanca

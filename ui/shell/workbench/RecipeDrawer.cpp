#include "shell/workbench/RecipeDrawer.h"

#include "kit/actions/Actions.h"
#include "panes/code/CodePane.h"
#include "panes/lesson/LessonPane.h"
#include "panes/recipes/RecipePane.h"

#include <QApplication>
#include <QBoxLayout>

namespace palanca {

RecipeDrawer::RecipeDrawer(OpenGame& game, Actions& actions, CodePane& code, QWidget* parent)
    : QWidget(parent), m_game(game), m_switch(actions.recipes), m_code(code) {
    (new QVBoxLayout(this))->setContentsMargins({});
    m_switch->setCheckable(true);
    m_switch->setChecked(false);
    connect(m_switch, &QAction::toggled, this, &RecipeDrawer::setOpen);
}

void RecipeDrawer::follow(const QString& link) {
    if (!link.startsWith("recipe:")) return;
    m_switch->setChecked(true);
    m_recipes->choose(link.section(':', 1));
}

void RecipeDrawer::setLesson(LessonPane& lesson) {
    m_lesson = &lesson;
    layout()->addWidget(m_lesson);
    setFocusProxy(m_lesson);
    if (lesson.isEmpty()) hide();
}

void RecipeDrawer::setOpen(bool open) {
    if (!m_recipes) makeRecipes();
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    QWidget* shown = m_recipes;
    QWidget* hidden = m_lesson;
    if (!open) std::swap(shown, hidden);
    setVisible(open || !m_lesson->isEmpty());
    hidden->hide();
    shown->show();
    setFocusProxy(shown);
    if (open || hadKeyboard) (isHidden() ? &m_code : shown)->setFocus();
}

void RecipeDrawer::makeRecipes() {
    m_recipes = new RecipePane(m_game.document(), this);
    layout()->addWidget(m_recipes);
    connect(m_recipes, &RecipePane::closeWanted, m_switch, &QAction::toggle);
    connect(m_recipes, &RecipePane::lineChosen, &m_code, &CodePane::goToLine);
    // The run so far would be replayed under the new rule, and might be lost before it is seen.
    connect(m_recipes, &RecipePane::added, this, [this] {
        m_game.session().restart();
        m_game.session().play();
        m_game.build().buildNow();
    });
}

} // namespace palanca

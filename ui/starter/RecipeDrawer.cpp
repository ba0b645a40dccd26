#include "starter/RecipeDrawer.h"

#include "code/CodePane.h"
#include "starter/RecipePane.h"
#include "window/Actions.h"

#include <QApplication>
#include <QBoxLayout>

namespace palanca {

RecipeDrawer::RecipeDrawer(OpenGame& game, Actions& actions, QWidget* lesson, CodePane& code)
    : QWidget(lesson->parentWidget()), m_game(game), m_switch(actions.recipes), m_lesson(lesson),
      m_code(code) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(lesson);
    setFocusProxy(lesson);
    m_switch->setCheckable(true);
    m_switch->setChecked(false);
    connect(m_switch, &QAction::toggled, this, &RecipeDrawer::setOpen);
}

void RecipeDrawer::follow(const QString& link) {
    if (!link.startsWith("recipe:")) return;
    m_switch->setChecked(true);
    m_recipes->choose(link.section(':', 1));
}

void RecipeDrawer::setHasLesson(bool hasLesson) {
    m_hasLesson = hasLesson;
    if (!hasLesson && !m_switch->isChecked()) hide();
}

void RecipeDrawer::setOpen(bool open) {
    if (!m_recipes) makeRecipes();
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    QWidget* shown = open ? m_recipes : m_lesson;
    setVisible(open || m_hasLesson);
    (open ? m_lesson : m_recipes)->hide();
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

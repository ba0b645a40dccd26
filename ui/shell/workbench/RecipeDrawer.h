#pragma once

#include "content/starter/InheritedLesson.h"
#include "studio/OpenGame.h"

#include <QWidget>

namespace palanca {

class Actions;
class CodePane;
class LessonPane;
class RecipePane;

/// The place beside the editor: it has the lesson, and the recipes instead while they are open.
/// They open by themselves when a game of one's own outgrows the lesson that it came with.
class RecipeDrawer : public QWidget {
    Q_OBJECT

public:
    RecipeDrawer(OpenGame& game, Actions& actions, CodePane& code, QWidget* parent);

    /// Opens at the recipe of a link such as `recipe:jump`, and ignores any other link.
    void follow(const QString& link);
    /// With an empty one, it takes no room while it is closed.
    void setLesson(LessonPane& lesson);

private:
    void followCode();
    void setOpen(bool open);
    void makeRecipes();

    OpenGame& m_game;
    Actions& m_actions;
    LessonPane* m_lesson = nullptr;
    CodePane& m_code;
    RecipePane* m_recipes = nullptr;
    const InheritedLesson m_inherited;
    bool m_lessonFits = true;
    bool m_openedByItself = false;
};

} // namespace palanca

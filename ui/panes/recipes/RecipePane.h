#pragma once

#include "content/game/SourceDocument.h"
#include "content/starter/Cookbook.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace palanca {

class Prose;
class StandInChooser;

/// The list of recipes, the chosen one's words and lines, and the button that adds it to the game.
class RecipePane : public QWidget {
    Q_OBJECT

public:
    RecipePane(SourceDocument& document, QWidget* parent);

    /// An id that no recipe has leaves the choice as it is.
    void choose(const QString& id);

signals:
    void added();
    void lineChosen(int line);
    void apiWanted();
    void closeWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* makeHeader();
    const Recipe* chosen() const;
    int firstRowToAdd() const;
    void showList(const std::map<QString, int>& lines);
    void showRecipe();
    void showLines(const Recipe& recipe, std::vector<Recipe> steps);
    void fitCode();
    Fitting tryOn(const Recipe& recipe) const;
    void showState();
    QString sideEffects(const Recipe& recipe, const std::map<QString, int>& before,
                        const std::map<QString, int>& after) const;
    void addOrReveal();

    SourceDocument& m_document;
    const Cookbook m_cookbook = Cookbook::read();
    QListWidget* m_list;
    Prose* m_text;
    QString m_shown;
    StandInChooser* m_standIns;
    QLabel* m_state;
    QPushButton* m_add;
    QBoxLayout* m_body;
};

} // namespace palanca

#pragma once

#include "content/game/GameFolder.h"
#include "engine/render/BackgroundPainter.h"
#include "engine/render/PictureStore.h"
#include "engine/run/PlayerProcess.h"
#include "runtime/wire/Messages.h"

#include <QAbstractButton>

namespace palanca {

/// A game in the picker. Its picture is a frame that the game itself draws, so it is never stale.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    /// `number` is its place among the stock games, or 0 if it has none.
    GameCard(GameFolder game, int number, QWidget* parent);

    const GameFolder& game() const { return m_game; }
    /// For each of its exercises. They show once any is passed.
    void setPassed(std::vector<bool> passed);
    /// Its picture is made by running the game. Only a stock game's card does that unasked.
    void allowToRun();
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fetchPicture();
    void describe();
    QRect picturePlace() const { return {0, 0, width(), width() * 9 / 16}; }
    void renderPicture();
    void paintProgress(QPainter& painter, const QRect& picture) const;
    void paintPicture(QPainter& painter, const QRect& place);
    void paintWords(QPainter& painter, QRect place) const;

    GameFolder m_game;
    int m_number;
    bool m_mayRun;
    std::vector<bool> m_passed;
    bool m_hasBuild = m_mayRun;
    std::shared_ptr<const DrawList> m_picture;
    Player m_player; ///< while it draws that picture
    std::optional<Language> m_pictureLanguage;
    PictureStore m_pictures;
    BackgroundPainter m_painter{m_pictures};
    QSize m_paintedSize;
};

} // namespace palanca

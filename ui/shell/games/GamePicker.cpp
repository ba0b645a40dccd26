#include "shell/games/GamePicker.h"

#include "kit/look/Widgets.h"
#include "shell/games/NewGameCard.h"
#include "studio/Coursework.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int cardGap = 18;
constexpr int mostCardColumns = 3;

} // namespace

GamePicker::GamePicker(const std::vector<GameFolder>& games, QWidget* parent)
    : QScrollArea(parent), m_newCard(new NewGameCard(this)), m_rows(new QVBoxLayout) {
    withRole(this, "plain");
    setWidgetResizable(true);
    auto* content = withRole(new QWidget, "content");
    QLabel* headline = plainLabel("headline", content);
    QLabel* lead = plainLabel("lead", content);
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 0, 12, 10);
    layout->setSpacing(4);
    layout->addStretch(2);
    for (QLabel* label : {headline, lead}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(cardGap);
    layout->addLayout(m_rows);
    layout->addStretch(3);
    m_rows->setSpacing(cardGap);

    setWidget(content);
    for (const GameFolder& game : games) addCard(game, int(m_cards.size()) + 1);
    if (!m_cards.empty()) setFocusProxy(m_cards.front());
    m_newCard->setParent(content);
    connect(m_newCard, &QAbstractButton::clicked, this, &GamePicker::newGameWanted);
    followLanguage(this, [headline, lead] {
        headline->setText(tr("Find out how games work"));
        lead->setText(tr("Play one, read the code that is running, and change it as you play."));
    });
    followTheme(this, [this] { arrangeCards(); });
}

void GamePicker::showProgress(const Workspace& workspace) {
    for (GameCard* card : m_cards) card->setPassed(Coursework::passedIn(workspace, card->game()));
}

GameCard* GamePicker::addCard(const GameFolder& game, int number) {
    GameCard* card = m_cards.emplace_back(new GameCard(game, number, widget()));
    // Queued, because opening a game can replace the cards.
    connect(
        card, &GameCard::clicked, this, [this, game] { emit chosen(game); }, Qt::QueuedConnection);
    return card;
}

std::vector<GameCard*> GamePicker::showOthers(const std::vector<GameFolder>& games) {
    while (!m_cards.empty() && !m_cards.back()->game().isStock) {
        delete m_cards.back();
        m_cards.pop_back();
    }
    std::vector<GameCard*> others;
    others.reserve(games.size());
    for (const GameFolder& game : games) others.push_back(addCard(game, 0));
    if (!others.empty()) setTabOrder(others.back(), m_newCard);
    m_columns = 0;
    arrangeCards();
    return others;
}

void GamePicker::resizeEvent(QResizeEvent* event) {
    arrangeCards();
    QScrollArea::resizeEvent(event);
}

void GamePicker::arrangeCards() {
    if (m_cards.empty()) return;
    m_newCard->setFixedSize(m_cards.front()->sizeHint());
    const int columns = std::clamp(
        (width() - cardGap) / (m_cards.front()->sizeHint().width() + cardGap), 1, mostCardColumns);
    if (std::exchange(m_columns, columns) == columns) return;
    while (QLayoutItem* row = m_rows->takeAt(0)) delete row;
    std::vector<QWidget*> cards(m_cards.begin(), m_cards.end());
    cards.push_back(m_newCard);
    for (int first = 0; first < int(cards.size()); first += columns) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        for (int i = first; i < std::min(first + columns, int(cards.size())); i++)
            row->addWidget(cards[i]);
        row->addStretch();
        m_rows->addLayout(row);
    }
    widget()->layout()->activate(); // or the page keeps the height of the rows that it had
}

} // namespace palanca

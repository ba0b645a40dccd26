#include "window/GamePicker.h"

#include "look/Widgets.h"
#include "studio/Coursework.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int cardGap = 18;
constexpr int mostCardColumns = 3;

} // namespace

GamePicker::GamePicker(const std::vector<GameFolder>& games, QWidget* parent)
    : QScrollArea(parent), m_rows(new QVBoxLayout) {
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

    for (const GameFolder& game : games) {
        GameCard* card = m_cards.emplace_back(new GameCard(game, int(m_cards.size()) + 1, content));
        connect(card, &GameCard::clicked, this, [this, card] { emit chosen(card->game()); });
    }
    if (!m_cards.empty()) setFocusProxy(m_cards.front());
    setWidget(content);
    followLanguage(this, [headline, lead] {
        headline->setText(tr("Find out how games work"));
        lead->setText(tr("Play one, read the code that is running, and change it as you play."));
    });
    followTheme(this, [this] { arrangeCards(); });
}

void GamePicker::showProgress(const Workspace& workspace) {
    for (GameCard* card : m_cards) card->setPassed(Coursework::passedIn(workspace, card->game()));
}

void GamePicker::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrangeCards();
}

void GamePicker::arrangeCards() {
    if (m_cards.empty()) return;
    const int columns = std::clamp(
        (width() - cardGap) / (m_cards.front()->sizeHint().width() + cardGap), 1, mostCardColumns);
    if (std::exchange(m_columns, columns) == columns) return;
    while (QLayoutItem* row = m_rows->takeAt(0)) delete row;
    for (int first = 0; first < int(m_cards.size()); first += columns) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        for (int i = first; i < std::min(first + columns, int(m_cards.size())); i++)
            row->addWidget(m_cards[i]);
        row->addStretch();
        m_rows->addLayout(row);
    }
}

} // namespace palanca

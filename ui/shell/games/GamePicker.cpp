#include "shell/games/GamePicker.h"

#include "kit/look/Widgets.h"
#include "shell/games/NewGameCard.h"

#include <QBoxLayout>

namespace palanca {
namespace {

constexpr int cardGap = 18;
constexpr int mostCardColumns = 3;

} // namespace

GamePicker::GamePicker(const std::vector<GameFolder>& games, QWidget* parent)
    : QScrollArea(parent), m_gamesWay(new WayIn(this)), m_newCard(new NewGameCard(this)),
      m_rows(new QVBoxLayout) {
    withRole(this, "plain");
    setWidgetResizable(true);
    auto* content = withRole(new QWidget, "content");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 6, 12, 10);
    layout->setSpacing(0);
    layout->addStretch(2);
    layout->addLayout(m_rows);
    layout->addStretch(3);
    m_rows->setSpacing(cardGap);
    setWidget(content);

    for (const CourseFolder& course : CourseFolder::stock()) addCourse(course);
    m_stockCourses = m_courses.size();
    m_gamesWay->setParent(content);
    m_gamesWay->setObjectName("gamesWayIn");
    for (const GameFolder& game : games) addCard(game, int(m_cards.size()) + 1);
    m_newCard->setParent(content);
    setFocusProxy(waysIn().front());
    connect(m_gamesWay, &QAbstractButton::clicked, this, [this] {
        if (m_presentGame < m_cards.size()) m_cards[m_presentGame]->click();
    });
    connect(m_newCard, &QAbstractButton::clicked, this, &GamePicker::newGameWanted);
    followLanguage(this, [this] {
        m_gamesWay->setWords(tr("Show me how games work"),
                             tr("Play one, read its code, and change it as you play."));
    });
    followTheme(this, [this] { arrangeCards(); });
}

void GamePicker::showProgress(const Workspace& workspace) {
    for (CourseWayIn* course : m_courses) course->showProgress(workspace);
    m_presentGame = 0;
    for (std::size_t i = 0; i < m_cards.size(); i++) {
        const std::vector<bool> passed = passedExercises(workspace, m_cards[i]->game());
        m_cards[i]->setPassed(passed);
        const bool hasNext = i + 1 < m_cards.size() && m_cards[i + 1]->game().isStock;
        if (i == m_presentGame && hasNext && std::ranges::count(passed, false) == 0)
            m_presentGame++;
    }
}

// Each of these is queued, because what follows can replace the cards.
GameCard* GamePicker::addCard(const GameFolder& game, int number) {
    GameCard* card = m_cards.emplace_back(new GameCard(game, number, widget()));
    connect(
        card, &GameCard::clicked, this, [this, game] { emit chosen(game); }, Qt::QueuedConnection);
    return card;
}

void GamePicker::addCourse(const CourseFolder& course) {
    CourseWayIn* way = m_courses.emplace_back(new CourseWayIn(course, widget()));
    connect(way, &CourseWayIn::chosen, this, &GamePicker::chosen, Qt::QueuedConnection);
    connect(
        way, &CourseWayIn::removalWanted, this, [this, course] { emit removalWanted(course); },
        Qt::QueuedConnection);
}

std::vector<GameCard*> GamePicker::showOthers(const std::vector<GameFolder>& games) {
    for (; !m_cards.empty() && !m_cards.back()->game().isStock; m_cards.pop_back())
        delete m_cards.back();
    for (; m_courses.size() > m_stockCourses; m_courses.pop_back()) delete m_courses.back();
    std::vector<GameCard*> others;
    for (const GameFolder& game : games) {
        const auto hasIt = [&game](const CourseWayIn* way) {
            return way->course().indexOf(game) >= 0;
        };
        if (std::ranges::any_of(m_courses, hasIt)) continue;
        if (const std::optional<CourseFolder> course = CourseFolder::of(game))
            addCourse(*course);
        else
            others.push_back(addCard(game, 0));
    }
    m_arrangedFor = {};
    arrangeCards();
    return others;
}

std::vector<QWidget*> GamePicker::waysIn() const {
    std::vector<QWidget*> ways(m_courses.begin(), m_courses.end());
    ways.insert(ways.begin() + std::ptrdiff_t(m_stockCourses), m_gamesWay);
    return ways;
}

void GamePicker::resizeEvent(QResizeEvent* event) {
    arrangeCards();
    QScrollArea::resizeEvent(event);
}

void GamePicker::addRows(const std::vector<QWidget*>& widgets, int columns) {
    for (int first = 0; first < int(widgets.size()); first += columns) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        for (int i = first; i < std::min(first + columns, int(widgets.size())); i++)
            row->addWidget(widgets[i]);
        row->addStretch();
        m_rows->addLayout(row);
    }
}

void GamePicker::arrangeCards() {
    if (m_cards.empty()) return;
    const QSize card = m_cards.front()->sizeHint();
    m_newCard->setFixedSize(card);
    const int columns =
        std::clamp((width() - cardGap) / (card.width() + cardGap), 1, mostCardColumns);
    if (std::exchange(m_arrangedFor, QSize(columns, card.width())) == QSize(columns, card.width()))
        return;
    while (QLayoutItem* row = m_rows->takeAt(0)) delete row;

    const int waysInARow = std::min(columns, 2);
    for (QWidget* way : waysIn())
        way->setFixedSize(columns * (card.width() + cardGap) / waysInARow - cardGap,
                          m_gamesWay->sizeHint().height());
    addRows(waysIn(), waysInARow);
    std::vector<QWidget*> cards(m_cards.begin(), m_cards.end());
    cards.push_back(m_newCard);
    addRows(cards, columns);
    widget()->layout()->activate(); // or the page keeps the height of the rows that it had
}

} // namespace palanca

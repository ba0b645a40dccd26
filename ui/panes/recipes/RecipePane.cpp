#include "panes/recipes/RecipePane.h"

#include "kit/keys/Typing.h"
#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "kit/text/Prose.h"
#include "panes/recipes/RecipeText.h"
#include "panes/recipes/StandInChooser.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>
#include <QTimer>

namespace palanca {
namespace {

constexpr int listBesideFrom = 700;
constexpr int listWidth = 215;
constexpr int recipeColumns = 57;
constexpr std::chrono::milliseconds typingSettles{250};

} // namespace

RecipePane::RecipePane(SourceDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(withRole(new QListWidget(this), "recipes")),
      m_text(new Prose(this)), m_standIns(new StandInChooser(this)),
      m_state(plainLabel("muted", this)), m_add(new QPushButton(this)),
      m_body(new QBoxLayout(QBoxLayout::LeftToRight)) {
    withRole(this, "pane");
    setFocusProxy(m_list);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle); // the tick is at the end
    for (std::size_t i = 0; i < m_cookbook.recipes().size(); i++) m_list->addItem(QString());
    m_list->setCurrentRow(firstRowToAdd());
    m_state->setWordWrap(true);
    m_add->setObjectName("addRecipe");
    m_add->setDefault(true);
    m_add->setFocusPolicy(Qt::TabFocus);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(16, 4, 8, 2);
    footer->setSpacing(10);
    footer->addWidget(m_state, 1);
    footer->addWidget(m_add);
    auto* page = new QVBoxLayout;
    page->addWidget(m_text, 1);
    page->addWidget(m_standIns);
    page->addLayout(footer);
    m_body->addWidget(m_list);
    m_body->addLayout(page, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 4);
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addWidget(withRole(new QWidget(this), "rule"));
    layout->addLayout(m_body, 1);

    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(&document, &SourceDocument::changed, settled,
            [settled] { settled->start(typingSettles); });
    connect(settled, &QTimer::timeout, this, &RecipePane::showState);
    connect(m_list, &QListWidget::currentRowChanged, this, &RecipePane::showRecipe);
    connect(m_standIns, &StandInChooser::changed, this, &RecipePane::showState,
            Qt::QueuedConnection);
    connect(m_add, &QPushButton::clicked, this, &RecipePane::addOrReveal);
    followLanguageAndTheme(this, [this] { showRecipe(); });
}

QBoxLayout* RecipePane::makeHeader() {
    QLabel* title = plainLabel("title", this);
    QToolButton* api = toolButton(this);
    api->setObjectName("openApi");
    connect(api, &QToolButton::clicked, this, &RecipePane::apiWanted);
    QToolButton* close = toolButton(this);
    close->setIcon(themedIcon("close"));
    connect(close, &QToolButton::clicked, this, &RecipePane::closeWanted);
    followLanguage(this, [this, title, api, close] {
        title->setText(tr("Recipes"));
        m_list->setAccessibleName(tr("Recipes"));
        api->setText(tr("Game API (F1)"));
        close->setToolTip(tr("Close the recipes"));
        close->setAccessibleName(tr("Close the recipes"));
    });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(14, 3, 6, 3);
    header->addWidget(title, 1);
    header->addWidget(api);
    header->addWidget(close);
    return header;
}

void RecipePane::choose(const QString& id) {
    if (const Recipe* recipe = m_cookbook.find(id))
        m_list->setCurrentRow(int(recipe - m_cookbook.recipes().data()));
}

const Recipe* RecipePane::chosen() const {
    return m_list->currentRow() < 0 ? nullptr : &m_cookbook.recipes().at(m_list->currentRow());
}

int RecipePane::firstRowToAdd() const {
    const std::map<QString, int> lines = m_cookbook.linesIn(m_document.text());
    for (int row = 0; const Recipe& recipe : m_cookbook.recipes()) {
        if (!lines.contains(recipe.id) && m_cookbook.addTo(recipe, m_document.text())) return row;
        row++;
    }
    return 0;
}

/// One that cannot go in is struck out, but can still be chosen, for its reason and its lines.
void RecipePane::showList(const std::map<QString, int>& lines) {
    const std::set<QString> clashing = m_cookbook.clashingWith(m_document.text());
    for (int row = 0; const Recipe& recipe : m_cookbook.recipes()) {
        QListWidgetItem* item = m_list->item(row++);
        item->setText(recipe.title.in(presentLanguage()) +
                      (lines.contains(recipe.id) ? "  ✓" : ""));
        QFont font;
        font.setStrikeOut(clashing.contains(recipe.id));
        item->setFont(font);
    }
}

void RecipePane::showRecipe() {
    m_shown.clear();
    showState();
    m_text->setPlace(0);
}

/// With the lines of those that come along, since they may have to be copied by hand too.
void RecipePane::showLines(const Recipe& recipe, std::vector<Recipe> steps) {
    std::stable_partition(steps.begin(), steps.end(),
                          [&](const Recipe& step) { return step.id == recipe.id; });
    QString markdown = recipe.explanation.in(presentLanguage());
    for (const Recipe& step : steps) {
        const QString lines = RecipeText::linesOf(step);
        if (step.id != recipe.id && !lines.isEmpty())
            markdown += "\n\n### " + m_cookbook.find(step.id)->title.in(presentLanguage());
        markdown += lines;
    }
    if (std::exchange(m_shown, markdown) == markdown) return;
    const auto place = m_text->place();
    m_text->showMarkdown(markdown);
    fitCode();
    m_text->setAccessibleName(recipe.title.in(presentLanguage()));
    m_text->setPlace(place);
}

/// Code that is a little smaller reads better than code that wraps.
void RecipePane::fitCode() {
    constexpr int margins = 60;
    const bool beside = m_body->direction() == QBoxLayout::LeftToRight;
    const int room = width() - margins - (beside ? zoomed(listWidth) : 0);
    double pixels = 13.5;
    while (pixels > 11 &&
           QFontMetricsF(codeFont(pixels)).horizontalAdvance('x') * recipeColumns > room)
        pixels -= 0.5;
    QTextCharFormat size;
    size.setProperty(QTextFormat::FontPixelSize, codeFont(pixels).pixelSize());
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (!block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) continue;
        QTextCursor line(block);
        line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.mergeCharFormat(size);
    }
}

Fitting RecipePane::tryOn(const Recipe& recipe) const {
    return m_cookbook.fit(recipe, m_document.text(), m_standIns->picked(), presentLanguage());
}

void RecipePane::showState() {
    const Recipe* recipe = chosen();
    if (!recipe || !isVisible()) return;
    const std::map<QString, int> lines = m_cookbook.linesIn(m_document.text());
    showList(lines);
    const bool isIn = lines.contains(recipe->id);
    const Fitting fitting = tryOn(*recipe);
    const Result<std::string> fitted = fitting.result();
    showLines(*recipe, isIn ? std::vector{*recipe} : fitting.steps());
    m_standIns->offer(fitting.standIns());

    const bool onlyRemoves = recipe->code.empty();
    m_add->setText(onlyRemoves ? tr("Take it out")
                   : isIn      ? tr("Show it in the code")
                               : tr("Add to my game"));
    m_add->setEnabled(isIn ? !onlyRemoves : bool(fitted));
    if (isIn)
        m_state->setText(onlyRemoves ? tr("It is gone.")
                                     : tr("It is in your game, and yours to change."));
    else
        m_state->setText(fitted ? sideEffects(*recipe, lines, m_cookbook.linesIn(*fitted))
                                : fitted.error().message);
    m_add->setAccessibleDescription(m_state->text());
}

QString RecipePane::sideEffects(const Recipe& recipe, const std::map<QString, int>& before,
                                const std::map<QString, int>& after) const {
    QStringList come;
    QStringList go;
    for (const Recipe& other : m_cookbook.recipes())
        if (&other != &recipe && before.contains(other.id) != after.contains(other.id))
            (after.contains(other.id) ? come : go) << other.title.in(presentLanguage());
    QStringList sentences;
    if (!come.isEmpty()) sentences << tr("It also adds: %1.").arg(come.join(", "));
    if (!go.isEmpty()) sentences << tr("It takes out: %1.").arg(go.join(", "));
    return sentences.isEmpty() ? tr("Ctrl+Z undoes it.") : sentences.join(' ');
}

void RecipePane::addOrReveal() {
    const Recipe* recipe = chosen();
    if (!recipe) return;
    if (!m_cookbook.linesIn(m_document.text()).contains(recipe->id)) {
        const Result<std::string> fitted = tryOn(*recipe).result();
        if (fitted) m_document.setText(*fitted);
        showState();
        if (!fitted) return;
        emit added();
    }
    if (const int line = m_cookbook.linesIn(m_document.text())[recipe->id]) emit lineChosen(line);
}

void RecipePane::resizeEvent(QResizeEvent* /*event*/) {
    const bool beside = width() >= zoomed(listBesideFrom);
    m_body->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_list->setMaximumSize(beside ? QSize(zoomed(listWidth), QWIDGETSIZE_MAX)
                                  : QSize(QWIDGETSIZE_MAX, height() / 4));
    fitCode();
}

void RecipePane::showEvent(QShowEvent* /*event*/) { showState(); }

void RecipePane::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(event->key())) return event->ignore();
    addOrReveal();
}

} // namespace palanca

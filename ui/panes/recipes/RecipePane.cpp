#include "panes/recipes/RecipePane.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "kit/text/Prose.h"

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
      m_text(new Prose(this)), m_state(plainLabel("muted", this)), m_add(new QPushButton(this)),
      m_body(new QBoxLayout(QBoxLayout::LeftToRight)) {
    withRole(this, "pane");
    setFocusProxy(m_list);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t i = 0; i < m_cookbook.recipes().size(); i++) m_list->addItem(QString());
    m_list->setCurrentRow(0);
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
    connect(m_add, &QPushButton::clicked, this, &RecipePane::addOrReveal);
    followLanguage(this, [this] { showRecipe(); });
    followTheme(this, [this] { showRecipe(); });
}

QBoxLayout* RecipePane::makeHeader() {
    QLabel* title = plainLabel("title", this);
    QToolButton* close = toolButton(this);
    close->setIcon(themedIcon("close"));
    connect(close, &QToolButton::clicked, this, &RecipePane::closeWanted);
    followLanguage(this, [this, title, close] {
        title->setText(tr("Recipes"));
        m_list->setAccessibleName(tr("Recipes"));
        close->setToolTip(tr("Close the recipes"));
        close->setAccessibleName(tr("Close the recipes"));
    });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(14, 3, 6, 3);
    header->addWidget(title, 1);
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

void RecipePane::showRecipe() {
    const Recipe* recipe = chosen();
    if (!recipe) return;
    const auto block = [](const QString& caption, const QString& code) {
        return "\n\n" + caption + "\n\n```cpp\n" + code + "```\n";
    };
    QString markdown = recipe->explanation.in(presentLanguage());
    for (const auto& [place, code] : recipe->code) markdown += block(captionOf(place), code);
    if (!recipe->replaces.isEmpty())
        markdown += block(tr("In place of this line:"), recipe->replaces.join('\n') + '\n');
    m_text->showMarkdown(markdown);
    fitCode();
    m_text->setAccessibleName(recipe->title.in(presentLanguage()));
    m_text->setPlace(0);
    showState();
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

QString RecipePane::captionOf(Recipe::Place place) {
    switch (place) {
    case Recipe::Place::Top: return tr("Above `struct Game`:");
    case Recipe::Place::Game: return tr("Inside `struct Game`:");
    case Recipe::Place::Functions: return tr("Above `update`:");
    case Recipe::Place::First: return tr("At the start of `update`:");
    case Recipe::Place::Update: return tr("At the end of `update`:");
    case Recipe::Place::Backdrop: return tr("In `draw`, right after `canvas.clear`:");
    case Recipe::Place::World: return tr("In `draw`, before any text:");
    case Recipe::Place::Screen: return tr("At the end of `draw`:");
    case Recipe::Place::Inspect: break;
    }
    return tr("At the end of `inspect`:");
}

void RecipePane::showState() {
    const Recipe* recipe = chosen();
    if (!recipe || !isVisible()) return;
    const std::string& source = m_document.text();
    const std::map<QString, int> lines = m_cookbook.linesIn(source);
    for (int row = 0; row < m_list->count(); row++) {
        const Recipe& listed = m_cookbook.recipes().at(row);
        m_list->item(row)->setText(listed.title.in(presentLanguage()) +
                                   (lines.contains(listed.id) ? "  ✓" : ""));
    }
    const bool isIn = lines.contains(recipe->id);
    const Result<std::string> fitted = isIn ? source : m_cookbook.addTo(*recipe, source);
    QStringList along;
    for (const Recipe* needed : m_cookbook.missingFor(*recipe, source))
        along << needed->title.in(presentLanguage());
    const bool onlyRemoves = recipe->code.empty();
    m_add->setText(onlyRemoves ? tr("Take it out")
                   : isIn      ? tr("Show it in the code")
                               : tr("Add to my game"));
    m_add->setEnabled(fitted && !(isIn && onlyRemoves));
    QString state = tr("Ctrl+Z undoes it.");
    if (!along.isEmpty()) state = tr("It also adds: %1.").arg(along.join(", "));
    if (isIn)
        state = onlyRemoves ? tr("It is gone.") : tr("It is in your game, and yours to change.");
    m_state->setText(fitted ? state : fitted.error().message);
    m_add->setAccessibleDescription(m_state->text());
}

void RecipePane::addOrReveal() {
    const Recipe* recipe = chosen();
    if (!recipe) return;
    if (!m_cookbook.linesIn(m_document.text()).contains(recipe->id)) {
        const Result<std::string> fitted = m_cookbook.addTo(*recipe, m_document.text());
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
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return event->ignore();
    addOrReveal();
}

} // namespace palanca

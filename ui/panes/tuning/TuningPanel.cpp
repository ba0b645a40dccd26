#include "panes/tuning/TuningPanel.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds spotlightTime{2500};
constexpr int footerRoom = 34;
constexpr int fewestFillers = 2; // a small screen keeps to the lesson's own choice
constexpr int moreButtonWidth = 104;
constexpr int oneLineRowsFrom = 900;

std::vector<Constant> structureOf(const std::vector<Constant>& constants) {
    std::vector<Constant> structure;
    structure.reserve(constants.size());
    for (const Constant& constant : constants)
        structure.push_back(ConstantRow::structureOf(constant));
    return structure;
}

} // namespace

TuningPanel::TuningPanel(OpenGame& game, QWidget* parent)
    : QScrollArea(parent), m_game(game), m_more(toolButton(this)) {
    withRole(this, "plain");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_more->setObjectName("more");
    m_more->setIcon(themedIcon("down"));
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_showAll = !m_showAll;
        m_more->setIcon(themedIcon(m_showAll ? "up" : "down"));
        m_revealed.clear();
        showDocument();
        fillRoom();
    });

    m_spotlight.setSingleShot(true);
    connect(&m_spotlight, &QTimer::timeout, this, [this] {
        for (ConstantRow* row : rows()) row->setSpotlit(false);
    });
    connect(&game.document(), &SourceDocument::changed, this, &TuningPanel::showDocument);
    connect(&game.build(), &LiveBuild::changed, this, &TuningPanel::followStructure);
    connect(&game.session(), &Session::runStarted, this, &TuningPanel::showStartingValues);
    connect(&game.session(), &Session::frameChanged, this, &TuningPanel::showValuesInView);
    connect(&game.session(), &Session::stateChanged, this, &TuningPanel::showValuesInView);
    followLanguage(this, [this] { rebuild(); });
    followTheme(this, [this] {
        m_more->setMinimumWidth(zoomed(moreButtonWidth));
        alignColumns();
    });
}

void TuningPanel::resizeEvent(QResizeEvent* event) {
    // The scroll bar's room stays free, so that the rows keep their width when it comes.
    widget()->setMaximumWidth(std::max(0, width() - verticalScrollBar()->sizeHint().width()));
    alignColumns();
    QScrollArea::resizeEvent(event);
    if (std::exchange(m_filledSize, size()) != size()) fillRoom();
}

void TuningPanel::reveal(const std::string& name) {
    m_revealed.insert(name);
    showRows();
    for (ConstantRow* row : rows()) {
        row->setSpotlit(row->name() == name);
        // Once the layout has made room for it.
        if (row->name() == name)
            QTimer::singleShot(20, row, [this, row] { ensureWidgetVisible(row, 0, 8); });
    }
    m_spotlight.start(spotlightTime);
}

void TuningPanel::setFooter(QWidget* footer) {
    m_footer = footer;
    m_layout->insertWidget(m_layout->count() - 1, footer);
}

void TuningPanel::scrollToFooter() {
    // Once the layout has made room for it.
    QTimer::singleShot(20, m_footer, [this] { verticalScrollBar()->setValue(m_footer->y()); });
}

/// Rows come and go when the code builds, not at every key that is typed.
void TuningPanel::followStructure() {
    if (m_game.build().state() == LiveBuild::State::Current &&
        structureOf(m_game.document().constants()) != m_structure)
        rebuild();
    showStartingValues();
}

void TuningPanel::rebuild() {
    SourceDocument& document = m_game.document();
    const std::vector<Lesson::Slider>& explained =
        m_game.teaching().lesson(presentLanguage()).sliders;
    std::vector<Lesson::Slider> sliders;
    for (const Constant& constant : document.constants()) {
        const QString name = QString::fromStdString(constant.name);
        if (std::ranges::find(explained, name, &Lesson::Slider::name) == explained.end())
            sliders.push_back({name, tr("Your constants"), tr("A constant of your code."), true});
    }
    sliders.insert(sliders.end(), explained.begin(), explained.end());

    auto* content = withRole(new QWidget(viewport()), "content");
    m_layout = new QVBoxLayout(content);
    m_layout->setContentsMargins(2, 4, 0, 4);
    m_layout->setSpacing(0);
    m_structure = structureOf(document.constants());
    m_entries.clear();
    QString group;
    for (const Lesson::Slider& slider : sliders) {
        const Constant* constant = document.constant(slider.name.toStdString());
        if (!constant) continue;
        QLabel* heading = std::exchange(group, slider.group) == slider.group
                              ? nullptr
                              : plainLabel("group", content);
        if (heading) heading->setText(group);
        m_entries.push_back({*constant, slider, heading});
    }
    if (m_entries.empty()) {
        QLabel* hint = plainLabel("group", content);
        hint->setText(
            tr("Write a line such as “const float SPEED = 100;” and it gets a slider here."));
        hint->setWordWrap(true);
        m_layout->addWidget(hint);
    }
    if (m_footer) m_layout->addWidget(m_footer);
    m_layout->addStretch();

    const int scrolled = verticalScrollBar()->value();
    showDocument();
    if (QWidget* old = takeWidget()) {
        content->setMaximumWidth(old->maximumWidth());
        old->deleteLater(); // one of its controls may be in the middle of a signal
    }
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
}

std::vector<ConstantRow*> TuningPanel::rows() const {
    std::vector<ConstantRow*> rows;
    for (const Entry& entry : m_entries)
        if (entry.row) rows.push_back(entry.row);
    return rows;
}

void TuningPanel::makeRow(Entry& entry) {
    entry.row = new ConstantRow(m_game.document(), entry.constant, m_layout->parentWidget());
    entry.row->setHelp(entry.slider.help);
    connect(entry.row, &ConstantRow::keyboardReleased, this, &TuningPanel::keyboardReleased);
    connect(entry.row, &ConstantRow::restartRequested, this, &TuningPanel::restartRequested);
}

void TuningPanel::showDocument() {
    for (ConstantRow* row : rows()) row->showDocument();
    for (const Assignment& tuned : m_game.document().tunedAwayFrom()) m_revealed.insert(tuned.name);
    showRows();
}

void TuningPanel::showValuesInView() {
    const Session& session = m_game.session();
    if (session.run().id != m_runId) showStartingValues();
    for (ConstantRow* row : rows()) {
        const Assignment* played =
            session.isPlaying() ? nullptr : findByName(session.recordedValues(), row->name());
        row->setValueInView(played ? std::optional(played->value) : std::nullopt);
    }
}

void TuningPanel::showStartingValues() {
    m_runId = m_game.session().run().id;
    const Assignments values = m_game.session().recording().valuesAt(0);
    for (ConstantRow* row : rows())
        if (const Assignment* start = findByName(values, row->name()))
            row->setStartingValue(start->value);
}

bool TuningPanel::isWanted(const Entry& entry) const {
    return entry.slider.top || m_revealed.contains(entry.constant.name);
}

void TuningPanel::fillRoom() {
    if (rows().empty()) return;
    const int rowHeight = std::max(1, rows().front()->heightForWidth(widget()->maximumWidth()));
    auto spare =
        (height() - zoomed(footerRoom)) / rowHeight -
        std::ranges::count_if(m_entries, [this](const Entry& each) { return isWanted(each); });
    m_fillers.clear();
    if (spare >= fewestFillers)
        for (const Entry& entry : m_entries)
            if (!isWanted(entry) && spare-- > 0) m_fillers.insert(entry.constant.name);
    showRows();
}

std::vector<TuningPanel::Entry*> TuningPanel::shownEntries() {
    std::vector<Entry*> shown;
    for (Entry& entry : m_entries) {
        const std::string& name = entry.constant.name;
        const bool hasPlace = isWanted(entry) || m_fillers.contains(name);
        if (hasPlace || m_showAll) shown.push_back(&entry);
        if (!hasPlace)
            std::erase(m_order, name);
        else if (std::ranges::find(m_order, name) == m_order.end())
            m_order.push_back(name);
    }
    if (!m_showAll)
        std::ranges::sort(shown, {}, [this](const Entry* entry) {
            return std::ranges::find(m_order, entry->constant.name);
        });
    return shown;
}

void TuningPanel::showRows() {
    const std::size_t rowsBefore = rows().size();
    const std::vector<Entry*> shown = shownEntries();
    int place = 0;
    const auto put = [this, &place](QWidget* part) {
        if (m_layout->indexOf(part) != place) {
            m_layout->removeWidget(part);
            m_layout->insertWidget(place, part);
        }
        place++;
    };
    for (Entry* entry : shown) {
        if (!entry->row) makeRow(*entry);
        if (entry->heading && m_showAll) put(entry->heading);
        put(entry->row);
    }
    for (const Entry& entry : m_entries) {
        if (entry.heading) entry.heading->setVisible(m_showAll);
        // Showing a row lays it out at once, even one that was not hidden and has no size yet.
        const bool isShown = std::ranges::find(shown, &entry) != shown.end();
        if (entry.row && entry.row->isHidden() == isShown) entry.row->setVisible(isShown);
    }
    if (rows().size() != rowsBefore) {
        alignColumns();
        showStartingValues();
        showValuesInView();
    }
    showMoreButton(m_entries.size() - shown.size());
}

void TuningPanel::showMoreButton(std::size_t hidden) {
    m_more->setText(m_showAll ? tr("Fewer") : tr("%1 more").arg(hidden));
    m_more->setEnabled(m_showAll || hidden > 0);
    m_more->setVisible(m_more->isEnabled());
}

/// The columns are those of the first constants. A later one that needs more takes it in its own
/// row, so that no other slider moves.
void TuningPanel::alignColumns() {
    const QFontMetrics names(codeFont(13));
    const QFontMetrics units(readingFont(12));
    const auto widthsOf = [&names, &units](const std::vector<Constant>& constants) {
        int name = 0;
        int unit = 0;
        for (const Constant& constant : constants) {
            name = std::max(name, names.horizontalAdvance(QString::fromStdString(constant.name)));
            unit = std::max(unit, units.horizontalAdvance(QString::fromStdString(constant.unit)));
        }
        return std::pair(std::min(name + 6, zoomed(180)), std::min(unit + 2, zoomed(70)));
    };
    if (m_firstConstants.empty()) m_firstConstants = m_structure;
    const auto [name, unit] = widthsOf(m_firstConstants);
    for (ConstantRow* row : rows()) {
        const Constant* own = findByName(m_structure, row->name());
        const auto [ownName, ownUnit] = widthsOf({own ? *own : Constant{}});
        row->setColumnWidths(std::max(name, ownName), std::max(unit, ownUnit));
        row->setInOneLine(width() >= zoomed(oneLineRowsFrom));
    }
}

} // namespace palanca

#include "panes/watch/WatchPanel.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "system/Languages.h"

#include <QGridLayout>

#include <cmath>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds watchPace{100};
constexpr std::size_t mostWatchedNames = 40;
constexpr int firstNumberRow = 2;

QString watchedText(const std::string& text) { return QString::fromStdString(text).left(80); }

QString boxCounts(const Report& report) {
    QStringList counts;
    for (const Report::Boxes& group : report.boxes)
        if (std::size_t(counts.size()) < mostWatchedNames)
            counts << watchedText(group.name) + QString("\u00a0×%1").arg(group.boxes.size());
    return counts.isEmpty() ? "—" : counts.join("   ");
}

} // namespace

WatchPanel::WatchPanel(const Session& session, QWidget* parent)
    : QScrollArea(parent), m_session(session), m_pacer(watchPace, [this] { showReport(); }),
      m_grid(new QGridLayout), m_sceneTitle(plainLabel("muted", this)),
      m_scene(new ElidedLabel("code", this)), m_boxesTitle(plainLabel("muted", this)),
      m_boxes(plainLabel("code", this)), m_note(plainLabel("muted", this)) {
    withRole(this, "plain");
    setWidgetResizable(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scene->setObjectName("scene");
    m_boxes->setObjectName("boxes");
    m_boxes->setWordWrap(true);
    m_note->setWordWrap(true);

    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(2, 1);
    m_grid->addWidget(m_sceneTitle, 0, 0);
    m_grid->addWidget(m_scene, 0, 1, 1, 2);
    m_grid->addWidget(m_boxesTitle, 1, 0, Qt::AlignTop);
    m_grid->addWidget(m_boxes, 1, 1, 1, 2);
    QWidget* content = withRole(new QWidget(this), "content");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->addLayout(m_grid);
    layout->addWidget(m_note);
    layout->addStretch();
    setWidget(content);

    followTheme(this, [this] { alignColumns(); });
    followLanguage(this, [this] {
        setAccessibleName(tr("What the game reports"));
        m_sceneTitle->setText(tr("Scene"));
        m_boxesTitle->setText(tr("Boxes"));
        showReport();
    });
}

void WatchPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    m_traces = std::make_unique<Traces>(m_session);
    const auto request = [this] { m_pacer.request(!m_session.isPlaying()); };
    connect(&m_session, &Session::frameChanged, m_traces.get(), request);
    connect(&m_session, &Session::stateChanged, m_traces.get(), request);
    connect(m_traces.get(), &Traces::changed, this, request);
    showReport();
}

void WatchPanel::hideEvent(QHideEvent* event) {
    QScrollArea::hideEvent(event);
    m_traces.reset();
}

void WatchPanel::addRow() {
    const Row row{new ElidedLabel("code", widget()), new ElidedLabel("code", widget()),
                  new NumberPlot(widget())};
    row.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int place = firstNumberRow + int(m_rows.size());
    m_grid->addWidget(row.name, place, 0);
    m_grid->addWidget(row.value, place, 1);
    m_grid->addWidget(row.plot, place, 2);
    m_rows.push_back(row);
    alignColumns();
}

/// Fixed, so that a changing number never moves its plot.
void WatchPanel::alignColumns() {
    for (const Row& row : m_rows) {
        row.name->setFixedWidth(zoomed(120));
        row.value->setFixedSize(zoomed(72), zoomed(22));
    }
}

void WatchPanel::showReport() {
    if (!m_traces) return;
    const Report& report = m_session.frame().report;
    m_scene->setText(report.scene.empty() ? "—" : watchedText(report.scene));
    m_boxes->setText(boxCounts(report));

    const std::size_t shown = std::min(report.numbers.size(), mostWatchedNames);
    while (m_rows.size() < shown) addRow();
    for (std::size_t i = 0; i < m_rows.size(); i++) {
        const Row& row = m_rows[i];
        if (i < shown) showNumber(row, report.numbers[i]);
        for (QWidget* cell : std::initializer_list<QWidget*>{row.name, row.value, row.plot})
            cell->setVisible(i < shown);
    }
    if (shown == 0)
        m_note->setText(tr("To watch a number, add a line like show.number(\"speed\", game.speed); "
                           "to inspect()."));
    else
        m_note->setText(tr("Only the first %1 numbers are shown.").arg(shown));
    m_note->setVisible(m_session.hasFrame() && (shown == 0 || shown < report.numbers.size()));
}

void WatchPanel::showNumber(const Row& row, const Report::Number& number) {
    const QString name = watchedText(number.name);
    row.name->setText(name);
    row.value->setObjectName(name);
    row.plot->setObjectName(name);
    row.value->setText(displayNumber(std::round(number.value * 100) / 100, presentLanguage()));
    row.plot->setTrace(m_traces->of(number.name), {double(m_session.frame().tick), number.value},
                       m_session.end());
}

} // namespace palanca

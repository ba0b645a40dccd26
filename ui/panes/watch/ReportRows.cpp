#include "panes/watch/ReportRows.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "runtime/numbers/Numbers.h"

#include <QGridLayout>

#include <algorithm>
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

/// So that a changing text never moves a plot.
void ignoreWidthOf(QLabel& label) {
    QSizePolicy policy = label.sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label.setSizePolicy(policy);
}

} // namespace

ReportRows::ReportRows(const Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_pacer(watchPace, [this] { showReport(); }),
      m_grid(new QGridLayout), m_sceneTitle(plainLabel("muted", this)),
      m_scene(new ElidedLabel("code", this)), m_boxesTitle(plainLabel("muted", this)),
      m_boxes(plainLabel("code", this)), m_note(plainLabel("muted", this)) {
    m_scene->setObjectName("scene");
    m_boxes->setObjectName("boxes");
    m_boxes->setWordWrap(true);
    m_note->setWordWrap(true);
    for (QLabel* label : {m_scene, m_boxes}) ignoreWidthOf(*label);

    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(2, 1);
    m_grid->addWidget(m_sceneTitle, 0, 0);
    m_grid->addWidget(m_scene, 0, 1, 1, 2);
    m_grid->addWidget(m_boxesTitle, 1, 0, Qt::AlignTop);
    m_grid->addWidget(m_boxes, 1, 1, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_grid);
    layout->addWidget(m_note);

    followTheme(this, [this] { showReport(); });
    followLanguage(this, [this] {
        m_sceneTitle->setText(tr("Scene"));
        m_boxesTitle->setText(tr("Boxes"));
        showReport();
    });
}

void ReportRows::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_traces = std::make_unique<Traces>(m_session);
    const auto request = [this] { m_pacer.request(!m_session.isPlaying()); };
    connect(&m_session, &Session::frameChanged, m_traces.get(), request);
    connect(&m_session, &Session::stateChanged, m_traces.get(), request);
    connect(m_traces.get(), &Traces::changed, this, request);
    showReport();
}

void ReportRows::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_traces.reset();
}

void ReportRows::addRow() {
    const Row row{new ElidedLabel("code", this), new ElidedLabel("code", this),
                  new NumberPlot(this)};
    row.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int place = firstNumberRow + int(m_rows.size());
    m_grid->addWidget(row.name, place, 0);
    m_grid->addWidget(row.value, place, 1);
    m_grid->addWidget(row.plot, place, 2);
    m_rows.push_back(row);
}

void ReportRows::showReport() {
    if (!m_traces) return;
    const Report& report = m_session.frame().report;
    m_scene->setText(report.scene.empty() ? "—" : watchedText(report.scene));
    m_boxes->setText(boxCounts(report));
    m_hasReported = m_hasReported || !report.scene.empty() || !report.boxes.empty();
    for (QLabel* label : {m_sceneTitle, m_scene, m_boxesTitle, m_boxes})
        label->setVisible(m_hasReported);

    const std::size_t shown = std::min(report.numbers.size(), mostWatchedNames);
    while (m_rows.size() < shown) addRow();
    for (std::size_t i = 0; i < m_rows.size(); i++) {
        const Row& row = m_rows[i];
        if (i < shown) showNumber(row, report.numbers[i]);
        for (QWidget* cell : std::initializer_list<QWidget*>{row.name, row.value, row.plot})
            cell->setVisible(i < shown);
    }
    m_note->setText(tr("Only the first %1 numbers are shown.").arg(shown));
    m_note->setVisible(shown < report.numbers.size());
}

void ReportRows::showNumber(const Row& row, const Report::Number& number) {
    const QString name = watchedText(number.name);
    row.name->setText(name);
    row.name->setMaximumWidth(zoomed(120));
    row.value->setObjectName(name);
    row.plot->setObjectName(name);
    row.value->setText(
        QString::fromStdString(formatGameNumber(std::round(number.value * 100) / 100)));
    // It never narrows, so that a changing number does not shake its plot.
    row.value->setFixedWidth(std::min(zoomed(72), std::max({zoomed(40), row.value->minimumWidth(),
                                                            row.value->sizeHint().width()})));
    row.plot->setTrace(m_traces->of(number.name), {double(m_session.frame().tick), number.value},
                       m_session.end());
}

} // namespace palanca

#include "panes/playtest/RunsPage.h"

#include "engine/playtest/PlaytestText.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include <cmath>

namespace palanca {
namespace {

enum RunColumn { SeedColumn, LengthColumn, ScoreColumn, EndingColumn };

/// Sorts by its numbers, not by how they are written.
class RunItem : public QTreeWidgetItem {
public:
    explicit RunItem(const BotRun& run) {
        setNumber(SeedColumn, run.seed, QString::number(run.seed));
        if (run.fault) {
            setText(EndingColumn, PlaytestText::fault(run));
        } else {
            setNumber(LengthColumn, run.seconds(),
                      PlaytestText::amount(Measure::Seconds, {run.seconds()}));
            setText(EndingColumn, PlaytestText::ending(run, presentLanguage()));
        }
        if (run.score && std::isfinite(*run.score))
            setNumber(ScoreColumn, *run.score, PlaytestText::amount(Measure::Score, {*run.score}));
        setToolTip(EndingColumn, plainToolTip(text(EndingColumn)));
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        if (column == EndingColumn) return QTreeWidgetItem::operator<(other);
        return data(column, Qt::UserRole).toDouble() < other.data(column, Qt::UserRole).toDouble();
    }

private:
    void setNumber(int column, double value, const QString& shown) {
        setData(column, Qt::UserRole, value);
        setText(column, shown);
    }
};

} // namespace

RunsPage::RunsPage(LivePlaytest& playtest, QWidget* parent)
    : PlaytestPage(playtest, parent), m_table(withRole(new QTreeWidget(this), "table")) {
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setResizeContentsPrecision(0); // the rows in sight
    m_table->setSortingEnabled(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);

    const auto open = [&playtest](const QTreeWidgetItem* item) {
        playtest.open(Seed(item->data(SeedColumn, Qt::UserRole).toDouble()));
    };
    connect(m_table, &QTreeWidget::itemClicked, this, open);
    connect(m_table, &QTreeWidget::itemActivated, this, open);
    connect(&playtest, &LivePlaytest::planChanged, m_table, &QTreeWidget::clear);
    followLanguage(this, [this] {
        m_table->setAccessibleName(title());
        m_table->setHeaderLabels({tr("Seed"), tr("Length"), tr("Score"), tr("Ending")});
        m_table->clear();
        emit changed();
    });
    m_table->sortByColumn(LengthColumn, Qt::AscendingOrder); // crashes first, then the worst runs
}

/// A plan always gives the same runs in the same order, so only the new ones are added.
void RunsPage::refresh() {
    const BotRuns& runs = playtest().runs();
    if (std::ssize(runs) < m_table->topLevelItemCount()) m_table->clear();
    QList<QTreeWidgetItem*> items;
    for (auto i = std::size_t(m_table->topLevelItemCount()); i < runs.size(); i++)
        items << new RunItem(runs[i]);
    m_table->addTopLevelItems(items);
}

} // namespace palanca

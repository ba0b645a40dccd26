#include "shell/classroom/GradeTable.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/classroom/StuckView.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

namespace palanca {

GradeTable::GradeTable(const MarkBook& marks, QWidget* parent)
    : QWidget(parent), m_model(new GradeModel(marks, this)), m_games(new QTabBar(this)),
      m_stuckSwitch(new QPushButton(this)), m_view(withRole(new QTableView(this), "grades")),
      m_stuck(new StuckView(this)), m_details(withRole(new QPlainTextEdit(this), "plain")) {
    m_games->setExpanding(false);
    m_games->setDrawBase(false);
    m_games->setElideMode(Qt::ElideNone);
    m_stuckSwitch->setObjectName("stuck");
    m_stuckSwitch->setAutoDefault(false);
    m_view->setModel(m_model);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTabKeyNavigation(false);
    m_view->setCornerButtonEnabled(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_stuck->hide();
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    setFocusProxy(m_view);
    layOut();

    connect(m_games, &QTabBar::currentChanged, this, [this](int page) { showPage(page, 0); });
    connect(m_stuckSwitch, &QPushButton::clicked, this, [this] { showStuck(m_stuck->isHidden()); });
    connect(m_view, &QTableView::doubleClicked, this, &GradeTable::activated);
    connect(m_view, &QTableView::pressed, this, [this] { m_isPicked = true; });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                m_isPicked |= cell.row() > 0 || cell.column() > 0;
                describeChosen();
            });
    connect(m_stuck, &QTreeWidget::currentItemChanged, this, &GradeTable::describeChosen);
    followLanguage(this, [this] { refresh(); });
    followTheme(this, [this] {
        m_view->verticalHeader()->setDefaultSectionSize(zoomed(40));
        m_details->setFixedHeight(zoomed(76));
        // Once the headings have their new font.
        QMetaObject::invokeMethod(this, &GradeTable::fitColumns, Qt::QueuedConnection);
    });
}

void GradeTable::layOut() {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_games, 0, 0);
    layout->addWidget(m_stuckSwitch, 0, 1);
    layout->addWidget(m_view, 1, 0, 1, 2);
    layout->addWidget(m_stuck, 1, 0, 1, 2);
    layout->addWidget(m_details, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
}

void GradeTable::reset(GradeBook book) {
    const QSignalBlocker quiet(m_games);
    m_model->reset(std::move(book));
    m_isPicked = false;
    while (m_games->count() > 0) m_games->removeTab(0);
    for (const QString& title : m_model->pageTitles()) m_games->addTab(title);
    m_stuck->hide();
    refresh();
}

void GradeTable::add(const Grade& grade) {
    m_model->add(grade);
    if (!m_isPicked) m_view->setCurrentIndex(m_model->index(0, 0));
    if (!m_stuck->isHidden()) m_stuck->showClass(book());
}

void GradeTable::refresh() {
    m_games->setAccessibleName(tr("Games"));
    m_view->setAccessibleName(tr("Learners by exercises"));
    m_details->setAccessibleName(tr("About the chosen cell"));
    QStringList titles = m_model->pageTitles();
    for (int i = 0; i < m_games->count(); i++) m_games->setTabText(i, titles[i].replace('&', "&&"));
    showPage(m_games->currentIndex(), m_view->currentIndex().column());
    showStuck(!m_stuck->isHidden());
}

const Grade* GradeTable::chosen() const {
    const QModelIndex cell = m_view->currentIndex();
    return cell.isValid() && m_stuck->isHidden() ? &book().rows.at(std::size_t(cell.row()))
                                                 : nullptr;
}

QString GradeTable::chosenGame() const {
    return chosen() ? m_model->gameAt(m_view->currentIndex().row()) : QString();
}

void GradeTable::showPage(int page, int column) {
    if (page < 0) return;
    const int row = m_view->currentIndex().row();
    m_model->showPage(std::size_t(page));
    fitColumns();
    m_view->setCurrentIndex(m_model->index(row, column));
}

void GradeTable::showStuck(bool isShown) {
    const bool hasClass = m_games->count() > 0; // with no tabs, it would be an unseen stop for Tab
    if (isShown) m_stuck->showClass(book());
    m_stuck->setVisible(isShown);
    m_view->setVisible(!isShown);
    m_games->setVisible(hasClass && !isShown);
    m_stuckSwitch->setVisible(hasClass);
    m_stuckSwitch->setText(isShown ? tr("Back to the learners") : tr("Where they are stuck"));
    describeChosen();
}

void GradeTable::describeChosen() {
    m_details->setPlainText(m_stuck->isHidden() ? m_model->details(m_view->currentIndex())
                                                : m_stuck->details());
    emit chosenChanged();
}

/// By their headings alone: a long prediction is cut short, and is read whole below.
void GradeTable::fitColumns() {
    QHeaderView* header = m_view->horizontalHeader();
    for (int column = 0; column < header->count(); column++) {
        const int least = column == 0 ? 95 : column == header->count() - 1 ? 320 : 145;
        header->resizeSection(column, std::max(header->sectionSizeHint(column), zoomed(least)));
    }
}

} // namespace palanca

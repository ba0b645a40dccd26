#include "shell/classroom/GradeTable.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

namespace palanca {

GradeTable::GradeTable(QWidget* parent)
    : QWidget(parent), m_model(new GradeModel(this)), m_games(new QTabBar(this)),
      m_view(withRole(new QTableView(this), "grades")),
      m_details(withRole(new QPlainTextEdit(this), "plain")) {
    m_games->setExpanding(false);
    m_games->setDrawBase(false);
    m_games->hide(); // with no tabs, it would be a stop for Tab that cannot be seen
    m_view->setModel(m_model);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTabKeyNavigation(false);
    m_view->setCornerButtonEnabled(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    setFocusProxy(m_view);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_games);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_details);

    connect(m_games, &QTabBar::currentChanged, this, &GradeTable::showGame);
    connect(m_view, &QTableView::doubleClicked, this, &GradeTable::openChosen);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { m_details->setPlainText(m_model->details(cell)); });
    followLanguage(this, [this] { retranslate(); });
    followTheme(this, [this] {
        m_view->verticalHeader()->setDefaultSectionSize(zoomed(40));
        m_details->setFixedHeight(zoomed(76));
        // Once the headings have their new font.
        QMetaObject::invokeMethod(this, &GradeTable::fitColumns, Qt::QueuedConnection);
    });
}

void GradeTable::reset(GradeBook book) {
    const QSignalBlocker quiet(m_games);
    m_model->reset(std::move(book));
    while (m_games->count() > 0) m_games->removeTab(0);
    for (std::size_t i = 0; i < m_model->book().judges.size(); i++) m_games->addTab({});
    m_games->setVisible(m_games->count() > 0);
    m_details->clear();
    retranslate();
}

void GradeTable::add(const Grade& grade) {
    m_model->add(grade);
    if (!m_view->currentIndex().isValid()) m_view->setCurrentIndex(m_model->index(0, 0));
}

void GradeTable::openChosen() {
    const QModelIndex cell = m_view->currentIndex();
    if (!cell.isValid()) return;
    emit rowOpened(book().folder + '/' + book().rows.at(std::size_t(cell.row())).file,
                   m_model->judge().game().id);
}

void GradeTable::showGame(int index) {
    if (index < 0) return;
    const int row = m_view->currentIndex().row();
    m_model->showGame(std::size_t(index));
    fitColumns();
    m_view->setCurrentIndex(m_model->index(row, 0));
}

/// By their headings alone: a long prediction is cut short, and is read whole below.
void GradeTable::fitColumns() {
    QHeaderView* header = m_view->horizontalHeader();
    for (int column = 0; column < header->count(); column++)
        header->resizeSection(
            column, std::max(header->sectionSizeHint(column), zoomed(column == 0 ? 70 : 145)));
}

void GradeTable::retranslate() {
    m_games->setAccessibleName(tr("Games"));
    m_view->setAccessibleName(tr("Learners by exercises"));
    m_details->setAccessibleName(tr("About the chosen cell"));
    for (int i = 0; i < m_games->count(); i++)
        m_games->setTabText(
            i, book().judges[std::size_t(i)].game().title.in(presentLanguage()).replace('&', "&&"));
    showGame(m_games->currentIndex());
}

} // namespace palanca

#include "shell/marking/RubricDialog.h"

#include "kit/access/TabOrder.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/marking/PointsBox.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace palanca {

RubricDialog::RubricDialog(const Rubric& rubric, QWidget* parent)
    : QDialog(parent), m_rows(new QVBoxLayout),
      m_add(new QPushButton(tr("Add a criterion"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The rubric"));
    QLabel* caption = plainLabel("muted", this);
    caption->setText(
        tr("It is the same for the whole class. Rewording a criterion keeps the points "
           "that you gave for it."));
    caption->setWordWrap(true);
    m_add->setObjectName("add");
    m_add->setAutoDefault(false);
    connect(m_add, &QPushButton::clicked, this, [this] { addRow(Rubric::newCriterion()); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, caption] {
        for (PointsBox* most : findChildren<PointsBox*>()) {
            if (!most->isVisible() || most->complaint().isEmpty()) continue;
            caption->setText(most->complaint());
            return most->setFocus();
        }
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(caption);
    layout->addLayout(m_rows);
    layout->addWidget(m_add, 0, Qt::AlignLeft);
    layout->addStretch();
    layout->addWidget(buttons);
    for (const Rubric::Criterion& criterion : rubric.criteria) addRow(criterion);
    sizeWithinWindow(*this, {560, 340});
    if (auto* first = findChild<QLineEdit*>("criterion")) first->setFocus();
}

Rubric RubricDialog::rubric() const {
    Rubric worded = m_rubric;
    std::erase_if(worded.criteria,
                  [](const Rubric::Criterion& one) { return one.title.isEmpty(); });
    return worded;
}

bool RubricDialog::focusNextPrevChild(bool next) { return tabThrough(*this, next); }

void RubricDialog::addRow(const Rubric::Criterion& criterion) {
    m_rubric.criteria.push_back(criterion);
    m_add->setEnabled(m_rubric.criteria.size() < Rubric::mostCriteria);
    auto* row = new QWidget(this);
    auto* title = new QLineEdit(criterion.title, row);
    title->setObjectName("criterion");
    title->setAccessibleName(tr("Criterion"));
    title->setMaxLength(Rubric::longestTitle);
    title->setFixedHeight(zoomed(26));
    auto* most = new PointsBox(criterion.most, Rubric::mostPoints, row);
    most->setAccessibleName(tr("Its most points"));
    auto* remove = new QPushButton(tr("Remove"), row);
    withRole(remove, "small")->setAutoDefault(false);

    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(title, 1);
    layout->addWidget(new QLabel(tr("out of"), row));
    layout->addWidget(most);
    layout->addWidget(remove);
    m_rows->addWidget(row);
    title->setFocus();

    const auto store = [this, id = criterion.id, title, most] {
        *std::ranges::find(m_rubric.criteria, id, &Rubric::Criterion::id) = {
            id, title->text().simplified(), std::max(most->points().value_or(1), 1)};
    };
    connect(title, &QLineEdit::textChanged, this, store);
    connect(most, &QLineEdit::textChanged, this, store);
    connect(remove, &QPushButton::clicked, this, [this, id = criterion.id, row] {
        std::erase_if(m_rubric.criteria, [&id](const auto& one) { return one.id == id; });
        m_add->setEnabled(true);
        m_add->setFocus();
        row->hide();
        row->deleteLater();
    });
}

} // namespace palanca

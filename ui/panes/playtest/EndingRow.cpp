#include "panes/playtest/EndingRow.h"

#include "kit/look/Widgets.h"
#include "runtime/numbers/Numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace palanca {
namespace {

constexpr double largestGoalNumber = 999'999;

} // namespace

EndingRow::EndingRow(QWidget* parent)
    : QWidget(parent), m_value(new QComboBox(this)), m_relation(new QComboBox(this)),
      m_number(new QDoubleSpinBox(this)) {
    m_number->setRange(-largestGoalNumber, largestGoalNumber);
    m_number->setDecimals(0);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_value->setMinimumContentsLength(8);
    m_relation->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_value, 1);
    layout->addWidget(m_relation);
    layout->addWidget(m_number);
    setFocusProxy(m_value);
    connect(m_value, &QComboBox::currentIndexChanged, this, &EndingRow::offerRelations);
    followLanguage(this, [this] {
        m_value->setAccessibleName(tr("Which value"));
        m_relation->setAccessibleName(tr("What it must be"));
        m_number->setAccessibleName(tr("The number"));
        offer(std::vector(m_values), test());
    });
}

void EndingRow::offer(const std::vector<GameValue>& values, const std::optional<GoalTest>& guess) {
    m_value->clear();
    m_values = values;
    m_value->addItem(tr("(never)"));
    for (const GameValue& value : values) m_value->addItem(QString::fromStdString(value.path));
    if (!guess) return;
    m_value->setCurrentText(QString::fromStdString(guess->path));
    for (int i = 0; i < m_relation->count(); i++)
        if (const GoalTest& each = m_relations[i];
            each.relation == guess->relation &&
            (each.operand.empty() || each.operand == guess->operand))
            m_relation->setCurrentIndex(i);
    m_number->setValue(parseNumber(guess->operand).value_or(0));
}

void EndingRow::offerRelations() {
    using enum GoalTest::Relation;
    m_relation->clear();
    m_relations.clear();
    const int chosen = m_value->currentIndex() - 1;
    m_relation->setVisible(chosen >= 0);
    m_number->setVisible(chosen >= 0 && m_values[chosen].kind == GameValue::Kind::Number);
    if (chosen < 0) return;

    const GameValue& value = m_values[chosen];
    const auto add = [&](const QString& words, GoalTest::Relation relation,
                         const std::string& operand) {
        m_relations.push_back({value.path, relation, operand});
        m_relation->addItem(words);
    };
    if (value.kind == GameValue::Kind::Number) {
        add(tr("is at least"), AtLeast, {});
        add(tr("is at most"), AtMost, {});
    } else if (value.kind == GameValue::Kind::Truth) {
        add(tr("is true"), IsTrue, {});
        add(tr("is false"), IsFalse, {});
    }
    for (const std::string& choice : value.choices)
        add(tr("is %1").arg(QString::fromStdString(choice).section("::", -1)), Is, choice);
}

std::optional<GoalTest> EndingRow::test() const {
    if (m_relations.empty()) return std::nullopt;
    GoalTest test = m_relations[m_relation->currentIndex()];
    if (!m_number->isHidden()) test.operand = formatNumber(m_number->value());
    return test;
}

} // namespace palanca

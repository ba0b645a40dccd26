#include "panes/playtest/AimPage.h"

#include "kit/look/Theme.h"
#include "runtime/numbers/Numbers.h"

#include <QBoxLayout>
#include <QPushButton>

namespace palanca {
namespace {

constexpr std::array aimMeasures{Measure::Seconds, Measure::Score, Measure::WinRate};

} // namespace

AimPage::AimPage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent)
    : CurvePage(playtest, chooser, parent), m_measure(new QComboBox(this)),
      m_target(new QLineEdit(this)), m_unit(plainLabel("muted", this)),
      m_find(withRole(new QPushButton(this), "small")),
      m_use(withRole(new QPushButton(this), "small")), m_note(plainLabel("muted", this)) {
    m_measure->setObjectName("measure");
    m_target->setObjectName("target");
    m_find->setObjectName("find");
    m_use->setObjectName("use");
    m_note->setObjectName("note");
    for (const Measure measure : aimMeasures) m_measure->addItem(measureTitle(measure));
    layOut();

    connect(m_measure, &QComboBox::activated, this, [this] {
        discard();
        m_target->clear();
        m_wantsSuggestion = true;
        emit changed();
    });
    connect(m_target, &QLineEdit::textEdited, this, [this] { m_wantsSuggestion = false; });
    connect(m_find, &QPushButton::clicked, this, &AimPage::startOrStop);
    connect(m_target, &QLineEdit::returnPressed, this, [this] {
        discard();
        startOrStop();
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        followSubject();
        if (const std::optional<double> value = answer()) this->chooser().setValue(*value);
    });
    connect(&m_aim, &Aim::progressed, this, &PlaytestPage::changed);
    connect(&m_aim, &Aim::finished, this, [this](const Failure& failure) {
        m_failure = failure;
        emit changed();
    });
    followTheme(this, [this] { m_target->setFixedWidth(zoomed(54)); });
    followLanguage(this, [this] {
        for (const Measure measure : aimMeasures)
            m_measure->setItemText(int(measure), measureTitle(measure));
        m_measure->setAccessibleName(tr("What to aim at"));
        m_target->setAccessibleName(tr("The goal"));
    });
}

void AimPage::layOut() {
    m_measure->setFocusPolicy(Qt::TabFocus);
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_target->setAlignment(Qt::AlignRight);
    m_target->setMaxLength(12);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_use->hide();

    auto* goal = new QHBoxLayout;
    goal->addWidget(m_measure, 1);
    goal->addWidget(m_target);
    goal->addWidget(m_unit);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_find);
    buttons->addWidget(m_use);
    buttons->addStretch();
    auto* form = new QVBoxLayout;
    form->setSpacing(5);
    form->addLayout(goal);
    form->addLayout(buttons);
    form->addWidget(m_note, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(form, 1);
    layout->addWidget(&plot(), 1);
    QWidget* previous = &plot();
    for (QWidget* next :
         std::initializer_list<QWidget*>{m_measure, m_target, m_find, m_use, &plot()})
        setTabOrder(std::exchange(previous, next), next);
}

void AimPage::discard() {
    m_aim.cancel();
    m_goal.reset();
    m_failure.reset();
    m_wasRefused = false;
}

/// It waits for the playtest, which tells what is within this game's reach.
void AimPage::suggestTarget() {
    if (!m_wantsSuggestion || !subject() || playtest().isBusy()) return;
    m_wantsSuggestion = false;
    const double target = Goal::suggested(measure(), Summary::of(playtest().runs())).target;
    m_target->setText(
        displayNumber(target * (measure() == Measure::WinRate ? 100 : 1), presentLanguage()));
    if (m_target->hasFocus()) m_target->selectAll();
}

Result<Goal> AimPage::typedGoal() const {
    const QString typed = m_target->text().remove('%').trimmed();
    if (!parseNumber(typed.toStdString())) return Error{tr("Type the goal as a number.")};
    Result<Goal> goal = Goal::parse(measureName(measure()) + '=' + typed +
                                    (measure() == Measure::WinRate ? "%" : ""));
    if (!goal || !subject()) return goal;
    if (const Failure objection = Aim::objection(subject()->plan, *goal)) return *objection;
    return goal;
}

void AimPage::startOrStop() {
    const bool stops = isBusy();
    followSubject();
    discard();
    if (!stops && subject()) {
        const Result<Goal> goal = typedGoal();
        m_wasRefused = !goal;
        if (goal) m_aim.start(subject()->plan, subject()->axis, m_goal.emplace(*goal));
    }
    refresh();
}

std::optional<double> AimPage::answer() const {
    const AimResult result = m_aim.result();
    if (!m_goal || isBusy() || m_failure || result.verdict != AimResult::Verdict::Found) return {};
    return result.value;
}

QString AimPage::note() const {
    if (!subject()) return tr("An aim needs a constant, and code that builds.");
    if (m_failure) return m_failure->message;
    if (const Result<Goal> goal = typedGoal(); m_wasRefused && !goal) return goal.error().message;
    const QString name = QString::fromStdString(subject()->axis.constant);
    if (!m_goal)
        return tr("Set a goal, and the bot looks for the value of %1 that meets it.").arg(name);
    if (isBusy())
        return tr("Trying values of %1… %2%").arg(name).arg(qRound(m_aim.progress() * 100));
    return (m_aim.sentence() + '\n' + faultAmong(m_aim.tried())).trimmed();
}

void AimPage::refresh() {
    followSubject();
    if (subject() && !std::exchange(m_hasDefault, true))
        m_measure->setCurrentIndex(int(subject()->plan.measure));
    suggestTarget();
    m_unit->setText(std::array{"s", "", "%"}.at(std::size_t(measure())));
    m_find->setText(isBusy() ? tr("Stop") : tr("Find it"));
    m_find->setEnabled(subject() && !m_wantsSuggestion);
    const std::optional<double> value = answer();
    if (value) m_use->setText(tr("Use %1").arg(QString::fromStdString(formatGameNumber(*value))));
    m_use->setVisible(value.has_value());
    m_note->setText(note());
    m_note->setToolTip(plainToolTip(m_note->text()));
    setStyleFlag(m_note, "invalid", m_wasRefused || m_failure);

    const bool shows = m_goal && subject();
    plot().setCaption(shows ? tr("The values tried, and the goal") : QString());
    plot().setGraph(
        shows ? Graph::curve(m_aim.tried(), subject()->axis, m_goal->measure, m_goal->target)
              : Graph{});
}

} // namespace palanca

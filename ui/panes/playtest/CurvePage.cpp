#include "panes/playtest/CurvePage.h"

#include "engine/playtest/PlaytestText.h"
#include "runtime/numbers/Numbers.h"

namespace palanca {

CurvePage::CurvePage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent)
    : PlaytestPage(playtest, parent), m_chooser(chooser), m_plot(new Plot(this)) {
    connect(m_plot, &Plot::chosen, this, [this](double value) {
        if (!followSubject()) m_chooser.setValue(value); // the plot may be a moment out of date
    });
    connect(&chooser, &ConstantChooser::chosen, this, &PlaytestPage::changed);
}

bool CurvePage::followSubject() {
    const std::optional<Axis> axis = m_chooser.axis();
    // A constant that is not live is rebuilt after a click on the plot, which is still true then.
    if (axis && m_subject && !playtest().plan() && m_subject->axis.constant == axis->constant)
        return false;
    const std::optional<Plan> plan = axis ? playtest().planApartFrom(axis->constant) : std::nullopt;
    if (plan && m_subject && m_subject->plan == *plan &&
        m_subject->axis.constant == axis->constant) {
        m_subject->axis.present = axis->present; // a guessed range would move with it: keep ours
        return false;
    }
    discard();
    m_subject = plan ? std::optional(Subject{*plan, *axis}) : std::nullopt;
    return true;
}

QString CurvePage::faultAmong(const std::vector<SweepPoint>& points) const {
    for (const SweepPoint& point : points)
        if (m_subject && !point.summary.faults.empty())
            return QString("%1 = %2: %3")
                .arg(QString::fromStdString(m_subject->axis.constant),
                     QString::fromStdString(formatGameNumber(point.value)),
                     PlaytestText::fault(point.summary.faults.front()));
    return {};
}

QString CurvePage::measureTitle(Measure measure) {
    return std::array{tr("Typical length"), tr("Typical score"), tr("Win rate")}.at(
        std::size_t(measure));
}

void CurvePage::hideEvent(QHideEvent* /*event*/) {
    if (!isBusy()) return;
    discard();
    m_subject.reset();
}

} // namespace palanca

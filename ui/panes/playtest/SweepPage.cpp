#include "panes/playtest/SweepPage.h"

#include <QBoxLayout>

namespace palanca {

SweepPage::SweepPage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent)
    : CurvePage(playtest, chooser, parent), m_note(new ElidedLabel("past", this)) {
    m_note->setObjectName("note");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&plot(), 1);
    layout->addWidget(m_note);
    connect(&m_sweep, &Sweep::progressed, this, &PlaytestPage::changed);
    connect(&m_sweep, &Sweep::finished, this, [this](const Failure& failure) {
        m_failure = failure;
        emit changed();
    });
}

void SweepPage::discard() {
    m_sweep.cancel();
    m_failure.reset();
}

void SweepPage::refresh() {
    const bool isNew = followSubject();
    if (!subject()) {
        m_note->hide();
        plot().setCaption(tr("A sweep needs a constant, and code that builds."));
        return plot().setGraph({});
    }
    const Plan& plan = subject()->plan;
    const Axis& axis = subject()->axis;
    if (isNew) m_sweep.start(plan, axis);

    const QString name = QString::fromStdString(axis.constant);
    plot().setCaption(
        isBusy() ? tr("Trying values of %1… %2%").arg(name).arg(qRound(m_sweep.progress() * 100))
                 : tr("%1 for each value of %2").arg(measureTitle(plan.measure), name));
    plot().setGraph(Graph::curve(m_sweep.points(), axis, plan.measure));
    m_note->setText(m_failure ? m_failure->message.section('\n', 0, 0)
                              : faultAmong(m_sweep.points()));
    m_note->setHidden(m_note->text().isEmpty());
}

} // namespace palanca

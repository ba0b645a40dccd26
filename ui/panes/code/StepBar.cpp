#include "panes/code/StepBar.h"

#include "kit/actions/Actions.h"

#include <QBoxLayout>

#include <algorithm>

namespace palanca {

StepBar::StepBar(Tracer& tracer, Stepper& stepper, Actions& actions, QWidget* parent)
    : QWidget(parent), m_tracer(tracer), m_stepper(stepper), m_actions(actions),
      m_status(new ElidedLabel("muted", this)), m_notice(plainLabel("past", this)) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : {actions.backOut, actions.backOver, actions.previousLine,
                            actions.nextLine, actions.stepOver, actions.stepOut})
        row->addWidget(toolButton(this, action));
    row->addSpacing(6);
    for (std::size_t i = 0; i < m_calls.size(); i++) {
        m_calls[i] = withRole(toolButton(this), "link");
        m_calls[i]->setObjectName(QString("call%1").arg(i));
        m_calls[i]->setMinimumWidth(20); // a long name must not widen the pane
        m_calls[i]->hide();
        connect(m_calls[i], &QToolButton::clicked, this, [this, i] {
            if (i < m_callSteps.size()) emit callerChosen(m_callSteps[i]);
        });
        row->addWidget(m_calls[i]);
    }
    row->addSpacing(4);
    row->addWidget(m_status, 1);
    m_status->setObjectName("stepStatus");
    m_notice->setObjectName("stepNotice");
    m_notice->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 8, 0);
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_notice);
    hide();
}

void StepBar::showStep(int line, const QStringList& deeds) {
    showChain();
    m_status->setText(status(line, deeds));
    m_notice->setText(m_tracer.failure() ? m_tracer.failure()->message : m_stepper.notice());
    m_notice->setHidden(m_notice->text().isEmpty());
}

QString StepBar::status(int line, const QStringList& deeds) const {
    if (m_tracer.failure()) return {};
    if (!m_tracer.isReady()) return tr("Looking inside…");
    QStringList parts;
    if (line != 0) parts << tr("Line %1").arg(line) << deeds;
    parts << (m_stepper.isWhatIf() ? tr("Tick %1, with the new values") : tr("Tick %1"))
                 .arg(m_stepper.tick());
    if (!m_stepper.cursor())
        parts << tr("%1 goes through it line by line")
                     .arg(m_actions.nextLine->shortcut().toString(QKeySequence::NativeText));
    return parts.join(" · ");
}

/// Of a long chain, the outermost call and the innermost ones.
void StepBar::showChain() {
    const std::optional<Stepper::Cursor> cursor = m_stepper.cursor();
    const trace::SharedStepLog log = cursor ? m_stepper.log(cursor->part) : nullptr;
    std::vector<int> steps = log ? log->chain(cursor->step) : std::vector<int>();
    std::ranges::reverse(steps);
    const bool isCut = steps.size() > m_calls.size();
    if (isCut) steps.erase(steps.begin() + 1, steps.end() - (std::ssize(m_calls) - 1));
    m_callSteps.clear();
    for (std::size_t i = 0; i < m_calls.size(); i++) {
        m_calls[i]->setVisible(i < steps.size());
        if (i >= steps.size()) continue;
        m_callSteps.push_back({cursor->part, steps[i]});
        const QString name = log->functionName(steps[i]);
        const char* after = isCut && i == 0 ? " › … ›" : i + 1 < steps.size() ? " ›" : "";
        m_calls[i]->setText(QString(name).replace('&', "&&") + QString::fromUtf8(after));
        m_calls[i]->setAccessibleName(name);
        m_calls[i]->setToolTip(plainToolTip(tr("Go to the step in %1").arg(name)));
    }
}

QStringList StepBar::chain() const {
    QStringList names;
    for (const QToolButton* call : m_calls)
        if (!call->isHidden()) names << call->accessibleName();
    return names;
}

} // namespace palanca

#include "exercise/ScriptTrial.h"

#include <QFile>

namespace palanca {

ScriptTrial::ScriptTrial(const Libraries& libraries, const QString& name, QObject* parent)
    : QObject(parent),
      m_libraries(libraries), m_request{QFile::encodeName(libraries.checks).toStdString(),
                                        name.toStdString()} {
    for (const Constant& constant : libraries.game.constants)
        m_request.values.push_back(Event::setAt(0, constant.name, constant.value));
    startProcess();
}

void ScriptTrial::startProcess() {
    m_process = new PlayerProcess(m_libraries.game.library, this);
    connect(m_process, &PlayerProcess::checked, this, &ScriptTrial::onChecked);
    connect(m_process, &PlayerProcess::faulted, this, &ScriptTrial::onFaulted);
    if (!m_libraries.bot.isEmpty()) m_process->useBot(m_libraries.bot);
    m_process->runCheck(m_request);
}

void ScriptTrial::onChecked(const Checked& checked) {
    m_process->disconnect(this);
    const Recording recording{.seed = checked.seed, .events = checked.events};
    if (m_fault && checked.outcome != Checked::Outcome::Stopped)
        return emit found({false, *m_fault});
    if (m_fault) return emit found({false, *m_fault, Finding::Moment{recording, m_fault->tick}});
    switch (checked.outcome) {
    case Checked::Outcome::Met: return emit found({true});
    case Checked::Outcome::NeedsBuild: return emit neededBuild(recording.valuesAt(0));
    case Checked::Outcome::NoSuchCheck: return emit scriptMissing();
    default: break;
    }
    const Bilingual text{QString::fromStdString(checked.english),
                         QString::fromStdString(checked.spanish)};
    emit found({false, text, Finding::Moment{recording, checked.tick}});
}

void ScriptTrial::onFaulted(const Fault& fault) {
    if (m_fault || fault.move <= 0) return emit found({false, m_fault.value_or(fault)});
    m_fault = fault;
    m_request.stopBefore = fault.move;
    startProcess();
}

} // namespace palanca

#pragma once

#include "Command.h"
#include "studio/doctor/Doctor.h"

namespace palanca {

class DoctorCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DoctorCommand)

public:
    QString name() const override { return "doctor"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static void printForPeople(const Diagnosis& diagnosis);
};

} // namespace palanca
